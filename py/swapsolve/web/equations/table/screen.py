"""The match table, at #/equations and #/equations/tutorial. It draws a MatchController."""

from dataclasses import replace
from functools import partial

import htpy as h
from htpy import Node

from swapsolve.core.messages import _
from swapsolve.core.route import Route
from swapsolve.equations.match.allowed import open_zones
from swapsolve.equations.match.game import new_deal
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Ending, Phase
from swapsolve.equations.rules.position import Challenge, position_to_link
from swapsolve.equations.rules.rulesets import STEPS
from swapsolve.play.equations import rewind, words
from swapsolve.play.equations.controller import QUIET, MatchController
from swapsolve.play.equations.matches import (
    NEW_LINK,
    TABLE_LINK,
    MatchMode,
    begin_match,
    first_setup,
)
from swapsolve.play.equations.records import next_step
from swapsolve.play.equations.tasks import Task
from swapsolve.play.equations.tutorial import TUTORIAL_LINK, TutorialMode
from swapsolve.play.mode import Opening
from swapsolve.storage.history import History
from swapsolve.web.equations.hint_bar import hint_bar
from swapsolve.web.equations.in_force import InForce
from swapsolve.web.equations.layout import dock_buttons, prompt_lines, table_layout
from swapsolve.web.equations.mat import Touch, mat_view
from swapsolve.web.equations.moving import moving_keys, moving_touch
from swapsolve.web.equations.table.bar import toolbar_view
from swapsolve.web.equations.table.calls import calls_view
from swapsolve.web.equations.table.dock import dock_view, main_button
from swapsolve.web.equations.table.lessons import Guide, guide_for, lesson_dock
from swapsolve.web.equations.table.score_sheet import score_sheet
from swapsolve.web.equations.table.seats import seats_view
from swapsolve.web.equations.table.verdict import verdict_view, winning_cubes
from swapsolve.web.equations.writing import Writing
from swapsolve.web.play.table import Table
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Key
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.assigning import assign_item
from swapsolve.web.ui.controls import button, link_button, menu_item
from swapsolve.web.ui.icons import icon


class MatchTable(Table[MatchController]):
    mode: MatchMode

    def __init__(self, app: App, route: Route, mode: type[MatchMode]) -> None:
        self.rules = mode.rules
        super().__init__(app, route, mode)
        self._in_force = InForce(app)
        self._is_newcomer = not self.profile.total("equations.shakes")

    def controller(self, history: History[Match]) -> MatchController:
        game = MatchController(self.mode, history)
        self._writing = Writing(self.app, game.writer, game.hand_in)
        self._moving_keys = moving_keys(game.mover)
        return game

    def hidden(self) -> None:
        if self.game:
            self.game.look_away()

    def shown(self) -> None:
        if self.game:
            self.game.look_back()

    def dropped(self, piece: str, place: str) -> None:
        if self.game:
            self.game.mover.dropped(piece, place)

    # Drawing.

    def table(self, game: MatchController) -> Node:
        # Which keys work depends on what is drawn.
        self.keys = self._keys(game)
        guide, match, rules = guide_for(game), game.seen, game.seen.shake.rules
        task = "ask-who" if game.calls.calling else game.task.value
        if game.task is Task.READ_VERDICT and set(words.winners(match)) & set(match.setup.people):
            task += " won"
        return table_layout(
            [self._prompt(game), self._in_force.view(rules, keeps_place=rules.pick_variations)],
            self._stage(game, guide),
            self._dock(game, guide),
            seats_view(match, self.profile.picture),
            task,
        )

    def _prompt(self, game: MatchController) -> Node:
        remark, prompt, hint = game.remark, game.prompt(), game.hinting.current
        offer = (remark or prompt).offer
        lines = prompt_lines(
            remark.text if remark else game.news,
            "" if remark and remark.offer else prompt.text,
            remark.tone if remark else "lesson" if game.lesson else "plain",
            speak=game.read_out,
            offer=offer and (offer[0], game.take_offer),
        )
        if remark or hint is None:
            return lines
        more = game.hint if game.hinting.has_more else None
        return hint_bar(
            hint,
            game.mat.rules,
            more,
            game.hinting.follow_hint,
            game.close_hint,
            game.hinting.read_hint,
        )

    def _stage(self, game: MatchController, guide: Guide) -> Node:
        shake, hint, lesson = game.seen.shake, game.hinting.current, game.lesson
        lit = lesson.lit if lesson else hint.cubes if hint else ()
        last = shake.placements[-1].cube if shake.placements else None
        if game.task is Task.PASS_DEVICE:
            return _cover(game)
        if game.wants_bonus:
            touch = Touch(game.bonus_cube, last_moved=last)
        elif game.pad:
            return self._writing.mat(lit, guide.cube)
        elif shake.phase is Phase.MOVING:
            # Cubes stay buttons while a computer thinks, so that the keyboard's focus is not lost.
            zones, pointed = open_zones(shake), guide.zone or guide.cube
            touch = moving_touch(game.mover, zones, lit=lit, last_moved=last, guide=pointed)
        elif shake.phase is Phase.OVER:
            touch = Touch(lit=winning_cubes(shake))
        else:
            touch = Touch(lit=lit, last_moved=last)
        return mat_view(game.mat, touch, beside_goal=calls_view(game, guide.call))

    def _dock(self, game: MatchController, guide: Guide) -> Node:
        if game.task is Task.READ_VERDICT:
            with_scores = game.is_over and not game.lesson and bool(self.mode.review_link)
            return [
                verdict_view(game.seen, self.mode.review_link, with_scores=with_scores),
                dock_buttons(self._ways_on(game)),
            ]
        if game.lesson:
            return lesson_dock(game, game.lesson, self._writing, guide)
        return dock_view(game, self._writing, self._welcome(game))

    def _welcome(self, game: MatchController) -> Node:
        record = game.history.record
        is_first = self._is_newcomer and not (record.replaced or record.played)
        if not (is_first and game.seen.setup == first_setup(self.profile)):
            return None
        return [
            link_button(_("Learn to play"), TUTORIAL_LINK, kind="quiet", picture="help"),
            button(_("Easier game"), act(self.first_step), kind="quiet", picture="plus"),
        ]

    def _ways_on(self, game: MatchController) -> Node:
        match = game.seen
        if game.lesson:
            play = _("Play “{rules}”", rules=STEPS[0].title)
            return (
                button(_("Again"), act(game.restart), picture="restart"),
                link_button(_("Puzzles"), "#/equations/puzzles"),
                button(
                    play, act(self.first_step), kind="primary", data_autofocus=True, data_guide=True
                ),
            )
        if ways := self.mode.ways_on():
            again_now = button(_("Play again"), act(self.dealer.deal), picture="restart")
            return (again_now, [self._way_on(*each) for each in enumerate(ways)])
        is_scored = match.shake.ending is not Ending.STOPPED
        review = link_button(_("Review"), self.mode.review_link) if is_scored else None
        if not match.is_over:
            return (review, main_button(_("Next shake"), act(game.roll), "cube"))
        step, again = next_step(self.profile, match), act(self.dealer.deal)
        return (
            review,
            link_button(_("New game"), NEW_LINK),
            button(_("Play again"), again) if step else main_button(_("Play again"), again),
            main_button(_("Move up to “{rules}”", rules=step.title), act(self.move_up))
            if step
            else None,
        )

    def game_toolbar(self, game: MatchController) -> Node:
        return None if game.lesson else toolbar_view(game)

    def game_menu(self, game: MatchController) -> Node:
        history = game.history
        reading = _("Read aloud") if self.profile.setting(QUIET) else _("Stop reading")
        restart = _("Start again") if game.lesson else _("Restart this shake")
        cannot_restart = rewind.restart_point(history) is None
        shake = game.state.shake
        has_mat = bool(shake.goal) and not game.lesson
        return [
            menu_item(_("Score sheet"), act(self.show_scores), "list"),
            menu_item(_("Redo"), act(game.redo), "redo", disabled=not history.can_redo),
            menu_item(restart, act(game.restart), "restart", disabled=cannot_restart),
            menu_item(_("New game"), {"href": NEW_LINK}, "plus"),
            game.mat.rules.read_aloud and menu_item(reading, act(game.flip_reading), "speaker"),
            None if game.lesson else menu_item(_("Learn to play"), {"href": TUTORIAL_LINK}, "help"),
            has_mat and assign_item("equations", position_to_link(shake.position, shake.challenge)),
            menu_item(_("Rules"), {"href": "#/rules/equations"}, "book"),
        ]

    def _keys(self, game: MatchController) -> tuple[Key, ...]:
        own = self._moving_keys if game.task is Task.MOVE else ()
        calls = [_call_key(game, kind) for kind in game.calls.callers]
        return (
            *(self._writing.keys if game.pad else (*own, *calls)),
            Key("h", _("Hint"), game.hint),
            Key("z", _("Undo"), game.undo),
            Key("y", _("Redo"), game.redo),
            Key("k", _("Pause, or go on"), game.pause),
        )

    # Actions that reach past the match in hand.

    def show_scores(self) -> None:
        if game := self.game:
            self.app.open_dialog(
                _("Score sheet"), lambda: score_sheet(game.seen, self.mode.review_link)
            )

    def first_step(self) -> None:
        begin_match(self, first_setup(self.profile, STEPS[0]))
        self.app.go(TABLE_LINK)

    def move_up(self) -> None:
        if self.game and (step := next_step(self.profile, self.game.state)):
            setup = replace(self.game.state.setup, rules=step)
            self.dealer.begin(Opening(new_deal(setup, self.random)))


def _call_key(game: MatchController, kind: Challenge) -> Key:
    does = _("Call {call}, for the person next in turn", call=words.call_name(kind, game.mat.rules))
    return Key("n" if kind is Challenge.NOW else "v", does, partial(game.calls.call_in_turn, kind))


def _cover(game: MatchController) -> Node:
    """It hides the mat too, so that nobody gains time to think."""
    return h.div("#cover.cover")[
        icon("eye"),
        h.p(".lead")[_("Only {name} looks now.", name=game.seen.name(game.seat))],
        h.p(".soft")[
            _("Enter just what is on your paper.")
            if game.seen.shake.on_paper
            else _("Solutions stay hidden until everyone has written.")
        ],
    ]


free_play = partial(MatchTable, mode=MatchMode)
tutorial = partial(MatchTable, mode=TutorialMode)
