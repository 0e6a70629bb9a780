"""The one kind of error that is meant for people to read."""

from swapsolve.core.messages import Words


class Refusal(ValueError):
    """Input or a move that cannot be taken. Code looks at its kind, and people read its reason."""

    #: Names the kind of slip, so that a teacher's report can count them.
    kind = "other"

    def __init__(self, reason: Words, kind: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        if kind is not None:
            self.kind = kind


class NothingYet(Refusal):
    """A good link has nothing to show. The player is offered another, with this label."""

    def __init__(self, reason: Words, label: Words, link: str) -> None:
        super().__init__(reason)
        self.label, self.link = label, link
