"""What the bodies of requests have in common."""

from pydantic import BaseModel, ConfigDict

NO_OTHER_KEYS = ConfigDict(extra="forbid")


class Body(BaseModel):
    model_config = NO_OTHER_KEYS
