"""The one error that a table raises."""

from typing import TYPE_CHECKING

from ...messages import say

if TYPE_CHECKING:
    from .outline import Outline


class TableError(ValueError):
    """A table that cannot be used as it is. `field` is the choice that would mend it, if any."""

    def __init__(self, template: str, /, field: str | None = None, **values: str | int) -> None:
        self.message = say(template, **values)
        self.field = field
        self.outline: Outline | None = None
        """What was made of the table before the problem was met."""
        super().__init__(self.message.msg)
