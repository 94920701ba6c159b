"""Marks texts that the page translates when it shows them."""


def N_(message: str) -> str:
    """Return `message` unchanged. The call is what gettext's extraction looks for."""
    return message
