"""What the bodies of requests are made of."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

Name = Annotated[str, Field(min_length=1, max_length=300)]
_NameList = Annotated[list[Name], Field(max_length=2000)]
NameList = Annotated[
    _NameList,
    BeforeValidator(
        lambda given: [given] if isinstance(given, str) else given, json_schema_input_type=Name | _NameList
    ),
]
Small = Annotated[int, Field(ge=-1000, le=1000)]
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]
StatusWord = Literal["fighting", "dead", "fled", "surrendered", "removed"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")
