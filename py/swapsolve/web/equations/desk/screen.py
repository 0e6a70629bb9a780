"""The referee's desk: copy a real mat, then check a Solution or ask for one.

The link holds all that has been entered, so a reload keeps it and sharing is free.
"""

from dataclasses import replace
from functools import partial

from htpy import Node, div

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.notation.typeset import spoken
from swapsolve.equations.referee.goals import check_goal_size
from swapsolve.equations.referee.mat_check import check_position
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import (
    FACES,
    MOST_CUBES,
    Colour,
    Cube,
    Cubes,
    face_label,
    plain,
)
from swapsolve.equations.rules.position import (
    ZONES,
    Challenge,
    Position,
    Zone,
    read_challenge,
)
from swapsolve.equations.rules.rule_forms import rules_from_link
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.variations import toggled
from swapsolve.equations.solver.answer import Answer
from swapsolve.play.equations.draft import Draft, Pad
from swapsolve.play.equations.jobs import find_solution
from swapsolve.play.equations.links import position_in, position_link
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.speech import cube_name
from swapsolve.play.equations.writer import Writer
from swapsolve.web.equations.cubes import Style
from swapsolve.web.equations.desk import view
from swapsolve.web.equations.house.shelf import own_rules
from swapsolve.web.equations.writing import Writing
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button, menu_item

PATH = "equations/desk"
QUICK_SECONDS = 3


class Desk(Screen):
    title = "Referee’s desk"
    parent = "#/equations/new"
    layout = "table"

    def open(self) -> None:
        self.position = position_in(self.route)
        self.challenge = read_challenge(self.route.get("challenge") or "now")
        self.solution = Draft(self.route.get("solution")[:LONGEST_EXPRESSION])
        self.colour = Colour.RED
        self.writer = Writer(self.app, self.pad, self.set_draft)
        self.writing = Writing(self.app, self.writer, self.on_hand_in)
        #: The area that is being filled, or None once the mat is done.
        self.zone: Zone | None = None
        self._enter(None if self.route.get("step") == "check" else Zone.GOAL)

    def view(self) -> Node:
        if self.zone is None:
            return view.checking(self.pad(), self.writing, busy=self.waiting())
        return view.entering(self.position, self.zone, self._ink, self.writing)

    def toolbar(self) -> Node:
        return icon_button("share", "Share this position", act("share"))

    def menu(self) -> Node:
        puzzle = position_link("equations", self.position, self.challenge)
        return [
            menu_item("Clear the mat", act("clear"), "restart"),
            menu_item("Try it as a puzzle", {"href": puzzle}, "puzzle") if not self.zone else None,
        ]

    # Writing, which is the Goal while the mat is being entered, and then the Solution.

    def pad(self) -> Pad:
        if self.zone is None:
            return Pad(Mat.of_position(self.position), self.challenge)
        every_face = Position("", resources=tuple(map(Cube, FACES)), rules=self.position.rules)
        return Pad(Mat.of_position(every_face))

    def set_draft(self, draft: Draft) -> None:
        if self.zone is None:
            self.solution = draft
            self._show(self.position)
        else:
            self._show(replace(self.position, goal=draft.text))

    def _type_face(self, text: str) -> None:
        if (face := plain(text).replace("r", "√")) in FACES:
            self.on_add(face)

    def _remove_last(self) -> None:
        if self.zone and (cubes := self.position.cubes_in(self.zone)):
            self.on_remove(self.zone, str(len(cubes) - 1))

    def on_hand_in(self) -> None:
        if self.zone is None:
            self._rule()
            return
        check_goal_size(self.position.goal, self.position.rules)
        if zone := view.next_zone(self.position, self.zone):
            self.on_zone(zone)
        else:
            self._enter(None)
            self.say("Write the Solution to check, or ask for one.")

    # Entering the mat.

    def on_zone(self, zone: str) -> None:
        self._enter(Zone(zone))
        self.say(f"Tap the cubes in {zone.title()}.")

    def on_colour(self, colour: str) -> None:
        self.colour = Colour(colour)

    def on_add(self, face: str) -> None:
        if self.zone in (None, Zone.GOAL):
            self.writing.write_key(face_label(face, self.position.rules.power_label))
            return
        if sum(len(self.position.cubes_in(zone)) for zone in ZONES) >= MOST_CUBES:
            raise Refusal(f"The mat is full: it holds {MOST_CUBES} cubes.")
        cube = Cube(face, self._ink)
        self._lay(self.zone, (*self.position.cubes_in(self.zone), cube))
        self.say(f"{cube_name(cube)} in {self.zone.title()}.")

    def on_remove(self, zone: str, place: str) -> None:
        cubes = list(self.position.cubes_in(zone))
        if int(place) < len(cubes):
            self.say(f"{cube_name(cubes.pop(int(place)))} taken off {zone.title()}.")
            self._lay(zone, tuple(cubes))

    def on_clear(self) -> None:
        before = self._link()
        self.app.close_dialog()
        self.solution = Draft()
        self.position = Position("", rules=self.position.rules)
        self._enter(Zone.GOAL)
        self.app.notify("Mat cleared.", offer=("Undo", lambda: self.app.go(before, replace=True)))

    # The rules.

    def on_choose_rules(self) -> None:
        own = list(own_rules(self.profile).values())
        self.app.open_dialog("Rules", lambda: view.rules_picker(self.position.rules, own))

    def on_rules(self, link: str) -> None:
        self._set_rules(rules_from_link(link))

    def on_open_now(self) -> None:
        self._set_rules(replace(self.position.rules, open_now=not self.position.rules.open_now))

    def on_variation(self, choice: str) -> None:
        self._set_rules(toggled(self.position.rules, choice))

    def on_challenge(self, challenge: str) -> None:
        self.challenge = Challenge(challenge)
        self._show(self.position)

    # Rulings.

    def on_solve(self, seconds: str = str(QUICK_SECONDS)) -> None:
        check_position(self.position)
        self.app.close_dialog()
        self.say("Looking for a Solution.")
        question = (self.position, self.challenge, float(seconds))
        self.ask(find_solution, *question, then=self._answered)

    def on_share(self) -> None:
        self.app.share("Share this position", self._link())

    def _answered(self, answer: Answer) -> None:
        title = view.ANSWER_TITLES[answer.verdict]
        self._give(title, view.answered(answer, self.position))
        self.say(f"{title}. {spoken(answer.solution or '', self.position.rules)}")

    def _rule(self) -> None:
        text = self.writer.draft.equation
        check_position(self.position)
        ruling = check(text, self.position, self.challenge)
        if ruling.mendable:
            raise Refusal(ruling.reason, ruling.kind)
        title = "Correct" if ruling.correct else "Not a Solution"
        self._give(title, view.ruled(text, ruling, self.position))
        self.sound("win" if ruling.correct else "wrong")
        self.say(f"{title}. {ruling.reason}")

    def _give(self, title: str, finding: Node) -> None:
        shown = div(".stack")[finding, view.challenge_caution(self.position, self.challenge)]
        self.app.open_dialog(title, lambda: shown)

    @property
    def _ink(self) -> Colour | None:
        """The colour of the next cube, where the rules care."""
        matters = self.zone is not Zone.GOAL and Style.of(self.position.rules).names_colours
        return self.colour if matters else None

    def _lay(self, zone: str, cubes: Cubes) -> None:
        self._show(self.position.with_cubes(zone, cubes))
        self.sound("tap")

    def _set_rules(self, rules: RuleSet) -> None:
        self._show(replace(self.position, rules=rules))

    def _enter(self, zone: Zone | None) -> None:
        self.zone = zone
        self.writer.draft = self.solution if zone is None else Draft(self.position.goal)
        *typed, erase, enter = self.keys = self.writing.keys
        if zone not in (None, Zone.GOAL):
            faces = (Key(key.key, "", partial(self._type_face, key.key)) for key in typed)
            self.keys = (*faces, erase._replace(action=self._remove_last), enter)
        self._show(self.position)

    def _show(self, position: Position) -> None:
        self.forget()
        self.position = position
        self.app.set_link(self._link())

    def _link(self) -> str:
        step = "check" if self.zone is None else ""
        return position_link(
            PATH, self.position, self.challenge, solution=self.solution.equation, step=step
        )
