"""The box for pasting hand-ins and loading their files. Each names its own assignment."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, form, li, p, ul

from swapsolve.classroom.assignments.hand_in import LONGEST_TEXT, MOST_AT_ONCE
from swapsolve.classroom.assignments.jobs import Marked, mark_text, mark_texts
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.short_code import label_of
from swapsolve.classroom.spreadsheets.files import decoded
from swapsolve.core.messages import Words, _, listed, ngettext, sentences
from swapsolve.core.refusal import Refusal, or_refusal
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import Upload, act
from swapsolve.web.ui.controls import field, file_button, submit_button

_MARKING = "marking"
#: Where something came from, such as a file's name, and what it turned out to be.
_Found = tuple[Words, Marked | Refusal]


class Inbox:
    def __init__(
        self, screen: Screen, markbook: Markbook, taken: Callable[[list[str]], None], only: str = ""
    ) -> None:
        """`taken` gets the codes that work was added to. For `only`, see `Markbook.take_in`."""
        self._screen, self._markbook, self._taken, self._only = screen, markbook, taken, only
        #: What was not taken of the last batch. It stays up, for the teacher to chase.
        self.problems: list[Words] = []
        screen.form.keep(f"inbox {label_of(only)}")

    def view(self) -> Node:
        note = _("As many as you like. Other text among them does no harm.")
        problems = ul(".notes")[[li[problem] for problem in self.problems]]
        return form("#inbox.stack", act(self.add_codes))[
            field(
                _("Paste pupils’ codes"), "codes", self._screen.fields, note=note, rows=2, dir="ltr"
            ),
            p(role="status")[_("Playing the moves again…")]
            if self._screen.waiting(_MARKING)
            else div(".cluster")[
                submit_button(_("Add codes"), kind="plain", picture="plus"),
                file_button(_("Load files"), self.add_files, ".txt,text/plain", multiple=True),
            ],
            div(role="alert")[problems] if self.problems else None,
        ]

    def add_codes(self) -> None:
        text = self._screen.fields.get("codes", "")
        self._screen.ask(mark_text, text, then=partial(self._take_codes, text), key=_MARKING)

    def _take_codes(self, text: str, found: list[Marked | Refusal]) -> None:
        sources = [_("Code {number}", number=at + 1) for at in range(len(found))]
        self._take(list(zip(sources if len(found) > 1 else [""], found, strict=True)))
        if not self.problems and self._screen.fields.get("codes") == text:
            self._screen.fields["codes"] = ""

    def add_files(self, uploads: list[Upload]) -> None:
        if len(uploads) > MOST_AT_ONCE:
            raise Refusal(
                _("That is too many files. The most at once is {most}.", most=MOST_AT_ONCE)
            )

        def take(found: list[list[Marked | Refusal]]) -> None:
            in_files = zip(uploads, found, strict=True)
            self._take([(upload.name, one) for upload, each in in_files for one in each])

        texts = [or_refusal(_text_of, upload) for upload in uploads]
        self._screen.ask(mark_texts, texts, then=take, key=_MARKING)

    def _take(self, found: list[_Found]) -> None:
        """With no room for all of it this raises, and nothing has changed."""
        sound = [one for _source, one in found if isinstance(one, Marked)]
        verdicts = self._markbook.take_in(sound, self._only)
        self.problems = [
            _("{source}: {problem}", source=source, problem=one.reason) if source else one.reason
            for source, one in found
            if isinstance(one, Refusal)
        ]
        self.problems += [refusal.reason for refusal in verdicts if refusal]
        if codes := [one.code for one, refusal in zip(sound, verdicts, strict=True) if not refusal]:
            self._taken(list(dict.fromkeys(codes)))
            self._screen.app.confirm_saved(self._took_in(codes))

    def _took_in(self, codes: list[str]) -> Words:
        took = ngettext("Took in {count} hand-in.", "Took in {count} hand-ins.", len(codes))
        others = sorted({label_of(code) for code in codes if self._only not in ("", code)})
        elsewhere = _("Work on {codes} is kept with its own assignment.", codes=listed(others))
        return sentences(took, elsewhere if others else None)


def _text_of(upload: Upload) -> str:
    if len(upload.content) > LONGEST_TEXT:
        raise Refusal(_("That file is too large to be a hand-in."), "oversized")
    return decoded(upload.content)
