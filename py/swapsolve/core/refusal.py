"""The one kind of error that is meant for people to read."""


class Refusal(ValueError):
    """Input or a move that cannot be taken. Its text says why, in words fit for a child."""

    #: Names the kind of slip, so that a teacher's report can count them.
    kind = "other"

    def __init__(self, reason: str, kind: str | None = None) -> None:
        super().__init__(reason)
        if kind is not None:
            self.kind = kind
