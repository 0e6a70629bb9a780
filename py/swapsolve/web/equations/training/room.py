"""The training room's front page: what to drill, and the ways to lessons and misses."""

from contextlib import suppress

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, ngettext, pgettext, sentences, series
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route, link_to
from swapsolve.equations.puzzles.puzzle import KIND_TITLES, PuzzleKind
from swapsolve.equations.rules.choices import choice_title
from swapsolve.equations.rules.rulesets import DIVISION_NAMES, Division
from swapsolve.equations.training.plan import KINDS, Plan
from swapsolve.play.equations.puzzles.modes import PUZZLES_LINK
from swapsolve.play.equations.training import misses, rush
from swapsolve.play.equations.training.drills import DRILLS_TITLE, drills_link
from swapsolve.play.equations.training.examiner import Examiner
from swapsolve.play.equations.training.lessons import LESSONS_LINK
from swapsolve.play.equations.training.practice import PRACTICE_LINK
from swapsolve.play.equations.training.room import ROOM_TITLE
from swapsolve.storage.profile import Setting
from swapsolve.web.equations.training.lists import LESSONS, PRACTISE
from swapsolve.web.equations.training.trends import EXAMINING, WEAK_POINTS
from swapsolve.web.equations.variation_picker import variation_picker
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import choices, fold, link_button, switch, tile
from swapsolve.web.ui.icons import icon

#: The link to the drills that were last chosen.
_CHOSEN = Setting("equations.drills", "")
_MIXED = "mixed"


class Room(Screen):
    title = ROOM_TITLE
    parent = PUZZLES_LINK

    def open(self) -> None:
        self.plan, self.is_timed = Plan(), False
        with suppress(Refusal):
            chosen = Route.parse(self.profile.setting(_CHOSEN))
            self.plan, self.is_timed = Plan.from_link(dict(chosen.query)), "clock" in chosen
        self._count_misses()
        self.examiner = Examiner(self, self._count_misses)

    def _count_misses(self) -> None:
        self.waiting_misses = len(misses.waiting(self.profile))

    def view(self) -> Node:
        waiting = EXAMINING if self.examiner.is_busy else misses.waiting_words(self.waiting_misses)
        return h.div(".training-room")[
            self._drills(),
            h.div(".tiles")[
                tile(misses.MISSES_TITLE, waiting, misses.MISSES_LINK, "restart")
                if self.waiting_misses
                else h.div("#no-misses.tile.is-empty")[
                    icon("restart"), h.span[h.strong[misses.MISSES_TITLE], " ", h.small[waiting]]
                ],
                tile(LESSONS, _("Goals, traps and every variation"), LESSONS_LINK, "book"),
                tile(PRACTISE, _("From the easiest up"), PRACTICE_LINK, "cube"),
                tile(_("My progress"), WEAK_POINTS, "#/progress", "trophy"),
            ],
        ]

    def _drills(self) -> Node:
        plan, scale = self.plan, self.app.preferences.clock_scale
        kinds: dict[str, Words] = {_MIXED: pgettext("kinds of puzzle", "Both")}
        kinds |= {kind: KIND_TITLES[kind] for kind in KINDS}
        chosen = series(map(choice_title, plan.choices)) or _("None chosen")
        clocks_off = "" if scale else _("Clocks are off in Settings.")
        best = rush.best_words(self.profile.setting(rush.rush_best(plan, scale)))
        link = Route.parse(rush.rush_link(plan))
        return h.section(".panel.stack")[
            choices(_("Division"), DIVISION_NAMES, plan.division, self.choose_division),
            fold(
                "variations",
                _("Variations: {chosen}", chosen=chosen),
                variation_picker(plan.on_offer, self.toggle, plan.choices),
            )
            if plan.on_offer
            else None,
            choices(_("Puzzles"), kinds, plan.kind or _MIXED, self.choose_kind),
            switch(
                _("Drill against the clock"),
                self.is_timed and bool(scale),
                act(self.toggle_clock),
                note=clocks_off,
                disabled=not scale,
            ),
            h.div(".training-start")[
                link_button(DRILLS_TITLE, self._link, kind="primary", picture="play", id="drills"),
                link_button(
                    rush.RUSH_TITLE,
                    link_to(link.path, link.query, new=1),
                    picture="clock",
                    id="rush",
                ),
            ],
            h.p("#rush-note.soft")[sentences(_rush_words(scale), best)],
        ]

    @property
    def _link(self) -> str:
        return drills_link(self.plan, self.is_timed)

    def choose_division(self, division: Division) -> None:
        self._choose(self.plan.in_division(division))

    def toggle(self, choice: str) -> None:
        self._choose(self.plan.toggled(choice))

    def choose_kind(self, kind: str) -> None:
        self._choose(self.plan._replace(kind=None if kind == _MIXED else PuzzleKind(kind)))

    def toggle_clock(self) -> None:
        self.is_timed = not self.is_timed
        self._choose(self.plan)

    def _choose(self, plan: Plan) -> None:
        self.plan = plan
        self.profile.set_setting(_CHOSEN, self._link)


def _rush_words(clock_scale: int) -> Words:
    if not clock_scale:
        return _("A rush ends at your third miss.")
    return ngettext(
        "A rush ends after {count} minute, or at your third miss.",
        "A rush ends after {count} minutes, or at your third miss.",
        rush.RUSH_SECONDS * clock_scale // 60,
    )
