"""Collecting a class's work with the camera."""

from functools import partial
from typing import NamedTuple

from htpy import Node, div, h2, li, p, section, span, ul

from swapsolve.classroom.assignments import links
from swapsolve.classroom.assignments.jobs import prepare_to_mark
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.marks import solved_count
from swapsolve.classroom.assignments.report import Line
from swapsolve.classroom.assignments.short_code import read_code, write_code
from swapsolve.classroom.scan import frames
from swapsolve.classroom.scan.frames import Frame
from swapsolve.core.messages import Words, _, ngettext
from swapsolve.core.refusal import Refusal
from swapsolve.play.host import Sound
from swapsolve.storage.profile import Setting
from swapsolve.web.classroom.assignments.class_choice import class_choice
from swapsolve.web.classroom.assignments.inbox import Inbox
from swapsolve.web.classroom.assignments.taking_in import Receipt, handed_in, take_in
from swapsolve.web.classroom.scan.viewfinder import Viewfinder
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import link_button, switch
from swapsolve.web.ui.icons import icon

#: A code that has been dealt with is passed over until it has been out of view for this long.
SECONDS_TO_FORGET = 4
#: Apart from the games' sounds, which start off: a teacher who is aiming cannot watch the list.
BEEPS = Setting("scan.sounds", True)


class News(NamedTuple):
    words: Words
    tone: str = "plain"


class Scan(Screen):
    title = _("Scan")
    parent = links.ASSIGNMENTS

    def open(self) -> None:
        asked = self.route.get("code")
        #: With none, work on any assignment is taken, and the last one's names are shown.
        self.only = write_code(read_code(asked)) if asked else ""
        self.markbook = Markbook(self.profile, self.app.today())
        self.inbox = Inbox(self, self.markbook, lambda codes: self._look_at(codes[-1]), self.only)
        self.viewfinder = Viewfinder(self, self._saw)
        self.news = News(
            _("Hold a pupil’s code in view. No picture is kept, or leaves this device.")
        )
        #: The ids of the lines that came in here, the latest last.
        self.scanned: list[str] = []
        self._unfinished: frames.Unfinished = {}
        self._last_seen: dict[str, float] = {}
        self._look_at(self.only)
        self.viewfinder.start_camera()
        self.ask(prepare_to_mark, self.only, then=lambda _nothing: None)

    def hidden(self) -> None:
        self.viewfinder.stop()

    def shown(self) -> None:
        self._look_at(self.code)
        self.viewfinder.start_camera()

    def _look_at(self, code: str) -> None:
        self.code, self.entry = code, self.markbook.entry(code)
        self.report, self.classes = self.markbook.report(self.entry), self.markbook.class_names()
        self.parent = links.results_link(code) if code else links.ASSIGNMENTS

    def pick_list(self, list_id: str) -> None:
        self.markbook.choose_list(self.code, list_id)
        self._look_at(self.code)

    # What the camera sees.

    def _saw(self, text: str) -> None:
        try:
            frame = frames.read_frame(text)
        except Refusal as refusal:
            if not self._is_still_in_view(text):
                self._note_seen(text)
                self.app.run(partial(self._tell, refusal))
        else:
            if not (
                self._is_still_in_view(frame.work) or frames.has_frame(self._unfinished, frame)
            ):
                self.app.run(partial(self._add, frame))

    def _is_still_in_view(self, key: str) -> bool:
        now = self.app.device.steady_now()
        recent = (pair for pair in self._last_seen.items() if now - pair[1] < SECONDS_TO_FORGET)
        self._last_seen = dict(recent)
        if key in self._last_seen:
            self._note_seen(key)
        return key in self._last_seen

    def _note_seen(self, key: str) -> None:
        self._last_seen[key] = self.app.device.steady_now()

    def _add(self, frame: Frame) -> None:
        if hand_in := frames.gather(self._unfinished, frame):
            self._note_seen(frame.work)
            take_in(self, hand_in, self._tell, self.only)
        else:
            read = frame.out_of - len(frames.still_missing(self._unfinished, frame))
            self.news = News(
                _("Keep still: {read} of {frames} read.", read=read, frames=frame.out_of)
            )

    def _tell(self, result: Receipt | Refusal) -> None:
        if isinstance(result, Refusal):
            is_harmless = result.kind == "repeated"
            self.news = News(result.reason, "plain" if is_harmless else "problem")
            self._beep("tap" if is_harmless else "wrong")
        else:
            self.news = News(_("Took in the work from {name}.", name=result.line.name), "good")
            self.scanned.append(result.line.id)
            self._look_at(self.only or result.code)
            if result.code != self.code:
                self.news = News(
                    _(
                        "The work from {name} is kept with its own assignment.",
                        name=result.line.name,
                    )
                )
            self._beep("win" if self.report.has_list and not self._left() else "move")
        self.app.announce(self.news.words)

    def _beep(self, sound: Sound) -> None:
        if self.profile.setting(BEEPS):
            self.app.device.play(sound)

    def flip_beeps(self) -> None:
        self.profile.set_setting(BEEPS, not self.profile.setting(BEEPS))

    # Drawing.

    def menu(self) -> Node:
        return switch(_("Sounds"), self.profile.setting(BEEPS), act(self.flip_beeps))

    def toolbar(self) -> Node:
        return link_button(_("Done"), self.parent, kind="primary", picture="check")

    def view(self) -> Node:
        other_ways = _(
            "Pupils can tap Hand in, and share their work, copy its code or save its file. "
            "Add those here."
        )
        names = [self._who_is_left(), self._who_is_in()]
        classes = self.code and class_choice(self.classes, self.entry.class_list, self.pick_list)
        is_choice_due = len(self.classes) > 1 or not self.report.has_list
        return div(".columns.scan")[
            section(".panel.stack")[
                self.viewfinder.view(),
                [p[other_ways], self.inbox.view()]
                if self.viewfinder.trouble
                else p("#scan-news", class_=["scan-news", self.news.tone])[self.news.words],
            ],
            section(".panel.stack")[[classes, names] if is_choice_due else [names, classes]],
        ]

    def _left(self) -> list[str]:
        """Nobody is chased for having given only a first name, which is yet to be matched."""
        likely = {name for _line, name in self.report.single_suggestions()}
        return [name for name in self.report.missing if name not in likely]

    def _who_is_left(self) -> Node:
        if not self.report.has_list:
            return None
        left = self._left()
        if not left:
            return h2[_("Everyone is in.")]
        return [
            h2[ngettext("{count} to go", "{count} to go", len(left))],
            ul("#still-out.scan-names", translate="no")[[li[name] for name in left]],
        ]

    def _who_is_in(self) -> Node:
        report, order = self.report, {line_id: at for at, line_id in enumerate(self.scanned)}
        lines = sorted(report.lines, key=lambda line: -order.get(line.id, -1))
        to_match = ngettext(
            "{count} name is still to be matched to the list, in Results.",
            "{count} names are still to be matched to the list, in Results.",
            len(report.to_match),
        )
        no_list = _("A class list shows who has not handed in, and fills the gradebook.")
        return [
            h2[handed_in(len(lines))],
            ul("#handed-in.scan-names")[map(_ticked, lines)] if lines else None,
            p(".soft")[to_match] if report.to_match else None,
            None if report.has_list else p(".soft")[no_list],
        ]


def _ticked(line: Line) -> Node:
    score = f"{solved_count(line.marks)}/{len(line.marks)}"
    return li(".is-in", id=f"in-{line.id}", translate="no")[
        icon("check"), span[line.name], span(".soft", dir="ltr")[score]
    ]
