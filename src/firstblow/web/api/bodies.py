"""What the bodies of requests have in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

NO_OTHER_KEYS = ConfigDict(extra="forbid")


class Body(BaseModel):
    model_config = NO_OTHER_KEYS


PackOrGame = Annotated[str, Field(description="A pack; by default the campaign's game.")]


class Overruling(Body):
    anyway: bool = Field(False, description="Overrule the rule that forbids it.")
