"""Mutants of the rules' code."""

import ast
import copy
import importlib
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from textwrap import indent
from typing import Any

from mutation.mutant import RULES, Mutant, Spot, short

OPPOSITES: list[tuple[type[ast.AST], type[ast.AST]]] = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.BitAnd, ast.BitOr),
]
SWAPS = dict(OPPOSITES) | {second: first for first, second in OPPOSITES}
# What only words the log or lets the referee in decides no fight.
REPORTS = ("arbiter.note(", "arbiter.tell(", "arbiter.pause(", "roll.explain(", "if arbiter.listening:")


def code_mutants() -> Iterator[Mutant]:
    for path in sorted(RULES.rglob("*.py")):
        for name, definition in definitions(parsed(path).body):
            yield from mutants_in(path, name, definition)


@cache
def parsed(path: Path) -> ast.Module:
    return ast.parse(path.read_text(encoding="utf-8"))


def definitions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, ast.stmt]]:
    """Functions, methods and constants."""
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from definitions(node.body, f"{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            yield prefix + node.name, node
        elif isinstance(node, ast.AnnAssign) and not prefix:
            yield ast.unparse(node.target), node


def mutants_in(path: Path, name: str, definition: ast.stmt) -> Iterator[Mutant]:
    is_function = isinstance(definition, ast.FunctionDef)
    for top in definition.body if isinstance(definition, ast.FunctionDef) else [definition]:
        for node, around in deciding(top, top):
            lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            spots = frozenset((short(path), line) for line in lines) if is_function else uses_of(name)
            for other in variants(node):
                context = f"  in {brief(around)}" if isinstance(node, ast.Constant) else ""
                change = f"{brief(node)}  ->  {brief(other)}{context}"
                yield Mutant(
                    short(path), name, change, spots, partial(swap, path, name, definition, node, other)
                )


def deciding(node: ast.AST, around: ast.AST) -> Iterator[tuple[ast.expr | ast.stmt, ast.AST]]:
    """Each statement and expression that bears on the game, with the one that holds it."""
    if isinstance(node, ast.JoinedStr) or (isinstance(node, ast.stmt) and only_reports(node)):
        return
    if isinstance(node, ast.expr | ast.stmt):
        yield node, around
    for child in ast.iter_child_nodes(node):
        yield from deciding(child, around if isinstance(node, ast.UnaryOp) else node)


def only_reports(node: ast.stmt) -> bool:
    return ast.unparse(node).removeprefix("self.").startswith(REPORTS)


def variants(node: ast.AST) -> list[ast.AST]:
    match node:
        case ast.Constant(value=bool(value)):
            return [ast.Constant(not value)]
        case ast.Constant(value=int(value)):
            return [ast.Constant(value + 1)]
        case ast.Compare(ops=ops):
            return [
                altered(node, ops=[*ops[:n], SWAPS[type(op)](), *ops[n + 1 :]]) for n, op in enumerate(ops)
            ]
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in SWAPS:
            return [altered(node, op=SWAPS[type(op)]())]
        case ast.BoolOp(op=op, values=values):
            rests = [values[:n] + values[n + 1 :] for n in range(len(values))]
            return [ast.BoolOp(op, rest) if rest[1:] else rest[0] for rest in rests]
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            return [operand]
        case ast.IfExp(body=body, orelse=orelse):
            return [body, orelse]
        case ast.Call(func=ast.Name(id="min" | "max" as name)):
            return [altered(node, func=ast.Name("max" if name == "min" else "min", ast.Load()))]
        case ast.Expr(value=ast.Call()) | ast.Assign(targets=[ast.Attribute() | ast.Subscript(), *_]):
            return [ast.Pass()]
    return []


def altered(node: ast.AST, **fields: object) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def brief(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]


@cache
def uses_of(constant: str) -> frozenset[Spot]:
    return frozenset(spot for name, spot in names_used() if name == constant)


@cache
def names_used() -> list[tuple[str, Spot]]:
    return [
        (node.id, (short(path), node.lineno))
        for path in RULES.rglob("*.py")
        for node in ast.walk(parsed(path))
        if isinstance(node, ast.Name) and node.id.isupper()
    ]


def swap(path: Path, name: str, definition: ast.stmt, node: ast.AST, other: ast.AST) -> None:
    """Other modules hold what they imported, so a function keeps its identity and a constant is bound again in each."""
    module = importlib.import_module("firstblow." + short(path).removesuffix(".py").replace("/", "."))
    spoilt = copy.deepcopy(definition, {id(node): other})  # the memo puts one node in the other's place
    scope = dict(vars(module))
    owner, _, own_name = name.rpartition(".")
    if owner:  # a method, whose super() looks for `__class__` in the function around it
        source = f"def bind(__class__):\n{indent(ast.unparse(spoilt), ' ')}\n return {own_name}"
        exec(compile(source, path, "exec"), scope)
        setattr(scope[owner], own_name, scope["bind"](scope[owner]))
        return
    exec(compile(ast.unparse(spoilt), path, "exec"), scope)
    original: Any = getattr(module, name)
    if isinstance(definition, ast.FunctionDef):
        original.__code__ = scope[name].__code__
        return
    for loaded in list(sys.modules.values()):
        if loaded.__name__.startswith("firstblow.") and vars(loaded).get(name) is original:
            setattr(loaded, name, scope[name])
