"""What a tourist looks like."""

from typing import Any

from punchboard.art.picture_names import IconName
from punchboard.load.model import Model
from punchboard.load.values import Words


class Portrait(Model):
    icon: IconName | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"icon": value} if isinstance(value, str) else value


class CastMember(Model):
    name: Words | None = None
    portrait: Portrait | None = None
