"""Bringing keys and enumerated values to the schema's spelling, and refusing what pydantic would misread."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from firstblow.errors import Refusal
from firstblow.packs.toml.document import Misfit, TomlTable, folded, under

MOST = 1_000_000_000  # so that sums of such numbers fit the compiled core's integers


def respelt(annotation: Any, value: Any) -> Any:
    """A copy of the value, with `Armor` as `armour` and "Side" as "side". What is unknown is left as it is."""
    kinds = alternatives(annotation)
    if isinstance(value, dict):
        return _table(kinds, value)
    if isinstance(value, list):
        return _list(kinds, value)
    if isinstance(value, bool):
        if int in kinds and bool not in kinds:
            raise Refusal(f"this should be a whole number, not {str(value).lower()}")
        return value
    if _is_huge(value, int in kinds):
        raise Refusal(f"this number is over the limit of {MOST:,}")
    return _spelling(value, choices(kinds)) if isinstance(value, str) else value


def alternatives(annotation: Any) -> list[Any]:
    """The types that an annotation allows, out of their unions and Annotated wrappers."""
    if get_origin(annotation) in (None, list, dict, Literal):
        return [annotation]
    return [each for argument in get_args(annotation) for each in alternatives(argument)]


def fields(kind: Any) -> dict[str, Any]:
    """A schema's keys with their types."""
    return _fields(kind) if isinstance(kind, type) and issubclass(kind, BaseModel) else {}


def choices(kinds: Iterable[Any]) -> list[str]:
    """The words that these types enumerate."""
    words: list[Any] = []
    for kind in kinds:
        if get_origin(kind) is Literal:
            words += get_args(kind)
        elif isinstance(kind, type) and issubclass(kind, Enum):
            words += [member.value for member in kind]
    return [word for word in words if isinstance(word, str)]


@cache
def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _is_huge(value: Any, for_a_number: bool) -> bool:
    if isinstance(value, str):
        return for_a_number and re.match(r"\s*[-+]?\d{10}", value.replace("_", "")) is not None
    return isinstance(value, int | float) and abs(value) > MOST


def _spelling(word: str, known: Iterable[str]) -> str:
    return word if word in known else next((each for each in known if folded(each) == folded(word)), word)


def _list(kinds: list[Any], items: list[Any]) -> list[Any]:
    inner = next((get_args(kind)[0] for kind in kinds if get_origin(kind) is list), Any)
    return items if inner is Any else [_at(index, inner, item) for index, item in enumerate(items)]


def _table(kinds: list[Any], table: TomlTable) -> TomlTable:
    keys, inner = next((get_args(kind) for kind in kinds if get_origin(kind) is dict), (str, Any))
    types = {key: each for kind in kinds for key, each in fields(kind).items()}
    if inner is Any and not types:
        return table
    known = types or choices([keys])
    result: TomlTable = {}
    for given, value in table.items():
        key = _spelling(str(given), known)
        if key in result:
            raise Misfit(f'"{key}" is given twice', (given,))
        result[key] = _at(key, types.get(key, inner), value)
    return result


def _at(key: str | int, annotation: Any, value: Any) -> Any:
    try:
        return respelt(annotation, value)
    except Refusal:
        with under(key):
            raise
