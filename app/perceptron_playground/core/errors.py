"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that cannot be used, with the field at fault and the cause."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"{field}: {cause}")
        self.field = field
        self.cause = cause
