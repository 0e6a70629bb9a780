"""Writing a Goal or a Solution, by tapping cubes and keys or by typing."""

from collections.abc import Callable

from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION, TOO_LONG
from swapsolve.equations.notation.typeset import spoken
from swapsolve.play.equations.draft import Draft, Pad
from swapsolve.play.equations.speech import cube_name
from swapsolve.play.host import Services

_BLANK = Draft()


class Writer:
    """Holds a draft. A `tail` is the end of its text, from the caret on."""

    def __init__(
        self,
        app: Services,
        pad: Callable[[], Pad | None],
        changed: Callable[[Draft], None],
        draft: Draft = _BLANK,
    ) -> None:
        self._app = app
        #: Gives what there is to write with now, if anything.
        self.pad = pad
        self._changed = changed
        self.draft = draft
        #: Sees each cube before it is written, and may refuse it.
        self.vet: Callable[[int], None] = lambda _cube: None

    @property
    def unspent(self) -> list[int]:
        pad = self.pad()
        spent = pad.spent(self.draft) if pad else {}
        return [cube for cube in pad.offered if cube not in spent] if pad else []

    def equation(self) -> str:
        """What there is to hand in."""
        if not self.draft.text.strip():
            raise Refusal(_("Tap some cubes first, or type."))
        if len(self.draft.equation) > LONGEST_EXPRESSION:
            raise Refusal(TOO_LONG)
        return self.draft.equation

    def write_cube(self, cube: int, tail: str = "") -> None:
        self.vet(cube)
        if (pad := self.pad()) and cube in pad.offered:
            self._write(pad, pad.tapped(self.draft, cube, tail), cube_name(pad.mat.cubes[cube]))

    def write_key(self, text: str, tail: str = "") -> None:
        if pad := self.pad():
            self._write(pad, pad.with_key(self.draft, text, tail), text)

    def erase(self, tail: str = "") -> None:
        if pad := self.pad():
            self._write(pad, pad.erased(self.draft, tail))

    def type_draft(self, text: str) -> None:
        if pad := self.pad():
            self._keep(pad.rewritten(self.draft, text))

    def read_goal(self, reading: str) -> None:
        """Take the Goal with the writer's own wild values and ! signs, or "" for as it lies."""
        if pad := self.pad():
            self._keep(self.draft._replace(goal=reading))
            self._app.announce(spoken(reading or pad.mat.goal, pad.mat.rules))

    def _write(self, pad: Pad, draft: Draft, added: Words = "") -> None:
        grew = len(draft.text) > len(self.draft.text)
        self._keep(draft)
        self._app.sound("tap")
        # Never aloud: the other players must not hear a Solution.
        self._app.announce(added if grew else spoken(draft.text, pad.mat.rules) or _("Empty."))

    def _keep(self, draft: Draft) -> None:
        self.draft = draft
        self._changed(draft)
