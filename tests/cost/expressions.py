"""Finds the regular expressions in the source, with the ways in which each is used."""

import ast
import re
from importlib import import_module
from pathlib import Path

import firstblow

ROOT = Path(firstblow.__file__).parent
USES = ("match", "fullmatch", "search", "finditer", "findall", "sub", "split")


def expressions():
    """The module, the pattern, and the method that is called on it. One that is only handed on may be searched for."""
    used, held = {}, {}
    for path in sorted(ROOT.rglob("[!_]*.py")):
        text = path.read_text(encoding="utf-8")
        if re.search(rf"\b(re|pattern|{'|'.join(USES)})[.(]", text):
            module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            names = vars(import_module(f"firstblow.{module}"))
            held |= {each: module for name in names if name.isupper() for each in _within(names[name])}
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in USES:
                    used |= {(each, node.func.attr): module for each in _within(_called(node, names))}
    direct = {pattern for pattern, _ in used}
    used |= {(pattern, "finditer"): module for pattern, module in held.items() if pattern not in direct}
    return [(module, *use) for use, module in used.items()]


def _within(value):
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple):
        return [pattern for each in value for pattern in _within(each)]
    return [value] if isinstance(value, re.Pattern) else []


def _called(call, names):
    """Nothing, where it is built from local variables."""
    owner = ast.unparse(call.func.value)
    if owner != "re":
        return names.get(owner)
    flags = [each.attr for each in ast.walk(call) if isinstance(each, ast.Attribute) and each.attr.isupper()]
    try:
        return re.compile(eval(ast.unparse(call.args[0]), names), sum(getattr(re, each, 0) for each in flags))
    except NameError:
        return None
