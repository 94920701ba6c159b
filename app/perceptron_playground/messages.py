"""Texts that the page translates when it shows them."""

from pydantic import BaseModel, computed_field

_LONGEST_VALUE = 200


def N_(text: str) -> str:
    """Return `text` unchanged. The call is what gettext's extraction looks for."""
    return text


class Message(BaseModel):
    """A sentence in English, and the parts from which a client can word it in another language."""

    template: str
    values: dict[str, str | int]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def msg(self) -> str:
        return self.template.format_map(self.values)


def message(template: str, **values: str | int) -> Message:
    brief = {k: v[:_LONGEST_VALUE] if isinstance(v, str) else v for k, v in values.items()}
    return Message(template=template, values=brief)
