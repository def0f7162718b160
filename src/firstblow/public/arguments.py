"""Holding the library's arguments to their annotations, before one can enter a fight."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from enum import StrEnum
from functools import cache, wraps
from inspect import Parameter, formatannotation, signature
from typing import Any, ParamSpec, TypeVar, get_args

from pydantic import ConfigDict, TypeAdapter, ValidationError

from firstblow.errors import Refusal, shortened
from firstblow.play.names import word
from firstblow.values import check_values

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

OneOrMore = str | Sequence[str]
Options = Mapping[str, Any] | None
Faces = list[int] | tuple[int, ...] | None

FILE_NAMES = ("source", "path")  # one need not be text; what is read from it is checked
STRICT = ConfigDict(strict=True, arbitrary_types_allowed=True)


def checked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Nothing is converted: "7" and True are not numbers."""
    form = signature(function)

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        for name, given in form.bind(*args, **kwargs).arguments.items():
            parameter = form.parameters[name]
            if parameter.annotation is not Parameter.empty:
                for value in given if parameter.kind is Parameter.VAR_POSITIONAL else [given]:
                    _check(name, parameter.annotation, value)
        return function(*args, **kwargs)

    return call


def _check(name: str, kind: Any, value: object) -> None:
    if not (name in FILE_NAMES and isinstance(value, str)):
        check_values(name, value)
    try:
        _adapter(kind).validate_python(value)
    except ValidationError:
        wanted = re.sub(r"\b[\w.]+\.(?=\w)", "", formatannotation(kind)).replace(" | ", " or ")
        raise Refusal(f"{name} must be {wanted}, not {shortened(repr(value))}") from None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind, config=STRICT)


def several(names: OneOrMore) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def record_from(kind: Callable[..., Result], arguments: Mapping[str, Any]) -> Result:
    """One of `play.requests`, from those of a method's arguments that are its fields."""
    given = {}
    for each in fields(kind):  # type: ignore[arg-type]
        if (value := arguments.get(each.name)) is not None:
            kinds = (each.type, *get_args(each.type))
            words = next((one for one in kinds if isinstance(one, type) and issubclass(one, StrEnum)), None)
            given[each.name] = value if words is None else word(words, value)
    return kind(**given)
