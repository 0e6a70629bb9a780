"""The referee's desk: copy a real mat, then check a Solution or ask for one.

The link holds all that has been entered, so a reload keeps it and sharing is free.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, div, p, span
from htpy import button as plain_button

from swapsolve.core.messages import _, pgettext
from swapsolve.core.route import Route
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.referee.goals import check_goal_size
from swapsolve.equations.referee.mat_check import check_position
from swapsolve.equations.rules.cubes import COLOUR_NAMES, FACES, Colour, Cube, face_label, plain
from swapsolve.equations.rules.position import (
    ZONE_NAMES,
    Challenge,
    Position,
    Zone,
    position_to_link,
    read_challenge,
)
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.solver.answer import Answer
from swapsolve.play.equations.draft import Draft, Pad
from swapsolve.play.equations.jobs import find_solution
from swapsolve.play.equations.links import position_in, position_link
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.speech import cube_name
from swapsolve.play.equations.writer import Writer
from swapsolve.web.equations.cubes import Style
from swapsolve.web.equations.desk import findings
from swapsolve.web.equations.desk.areas import areas, next_zone
from swapsolve.web.equations.desk.colours_dialog import ask_colours
from swapsolve.web.equations.desk.rules_dialog import RulesDialog
from swapsolve.web.equations.palette import palette
from swapsolve.web.equations.writing import Writing
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.shell.sharing import share_panel
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.assigning import assign_item
from swapsolve.web.ui.controls import button, choices, icon_button, menu_item, switch
from swapsolve.web.ui.icons import icon

#: The solver works in slices, so that it can be stopped.
FIRST_SECONDS, _SLICE_SECONDS = 3, 0.25
_SHARE = _("Share this position")


class Desk(Screen):
    title = _("Referee’s desk")
    layout = "table"
    goes_back = True

    def open(self) -> None:
        self.form.keep("desk")
        route = self.route if self.route.query else Route.parse(self.fields.get("link", ""))
        self.position = position_in(route)
        self.challenge = read_challenge(route.get("challenge") or Challenge.NOW)
        self.solution = Draft(route.get("solution")[:LONGEST_EXPRESSION])
        self.colour = Colour.RED
        self.shares_solution = False
        self.writer = Writer(self.app, self.pad, self._set_draft)
        self.writing = Writing(self.app, self.writer, self.hand_in)
        #: The area that is being filled, or None once the mat is done.
        self.zone: Zone | None = None
        self._enter(None if route.get("step") == "check" else Zone.GOAL)

    # Drawing.

    def view(self) -> Node:
        rules = plain_button("#desk-rules.desk-rules", act(self.show_rules), type="button")[
            icon("book"), span[findings.rules_named(self.position.rules)]
        ]
        if self.zone is None:
            return div(".desk")[self.writing.mat(), div(".desk-tools")[rules, self._checking()]]
        mat = areas(self.position, self.zone, self.fill, self.remove)
        return div(".desk")[mat, div(".desk-tools")[self._entering(self.zone, rules)]]

    def _entering(self, zone: Zone, rules: Node) -> Node:
        onward = _("Next") if next_zone(self.position, zone) else _("Done")
        return [
            self._ink and choices(_("Colour"), COLOUR_NAMES, self._ink, self.choose_colour),
            self.writing.keypad() if zone is Zone.GOAL else None,
            palette(Style.of(self.position.rules), self._ink, self.add),
            div(".desk-actions")[
                rules, button(onward, act(self.hand_in), kind="primary", picture="next")
            ],
        ]

    def _checking(self) -> Node:
        names = {
            Challenge.NOW: pgettext("challenge", "Now"),
            Challenge.NEVER: self.position.rules.never_label,
            Challenge.FORCEOUT: _("Forceout"),
        }
        return [
            choices(_("Challenge"), names, self.challenge, self.choose_challenge),
            self.writing.keypad(),
            div(".desk-actions")[
                button(pgettext("board", "Mat"), act(self.fill, Zone.GOAL), picture="edit"),
                button(_("Stop looking"), act(self.stop), picture="close", id="solve")
                if self.waiting()
                else button(
                    _("Find one"), act(self.solve, FIRST_SECONDS), picture="hint", id="solve"
                ),
                button(_("Check"), act(self.hand_in), kind="primary", picture="check"),
            ],
        ]

    def toolbar(self) -> Node:
        return icon_button("share", _SHARE, act(self.share))

    def menu(self) -> Node:
        clear = menu_item(_("Clear the mat"), act(self.clear), "restart")
        if self.zone:
            return clear
        puzzle = {"href": position_link("equations", self.position, self.challenge)}
        assign = assign_item("equations", position_to_link(self.position, self.challenge))
        return [clear, menu_item(_("Try it as a puzzle"), puzzle, "puzzle"), assign]

    # Writing, which is the Goal while the mat is being entered, and then the Solution.

    def pad(self) -> Pad:
        if self.zone is None:
            return Pad(Mat.of_position(self.position), self.challenge)
        every_face = Position("", resources=tuple(map(Cube, FACES)), rules=self.position.rules)
        return Pad(Mat.of_position(every_face))

    def _set_draft(self, draft: Draft) -> None:
        if self.zone is None:
            self.solution = draft
        self._show(replace(self.position, goal=draft.text) if self.zone else self.position)

    def hand_in(self) -> None:
        if self.zone is None:
            self._once_whole(self._rule)
            return
        check_goal_size(self.position.goal, self.position.rules)
        if zone := next_zone(self.position, self.zone):
            self.fill(zone)
        else:
            self._enter(None)
            self._once_whole(
                partial(self.app.say, _("Write the Solution to check, or ask for one."))
            )

    # Entering the mat.

    def fill(self, zone: Zone) -> None:
        self._enter(zone)
        self.app.say(_("Tap the cubes in {zone}.", zone=ZONE_NAMES[zone]))

    def choose_colour(self, colour: Colour) -> None:
        self.colour = colour

    def add(self, face: str) -> None:
        if self.zone is None or self.zone is Zone.GOAL:
            self.writing.write_key(face_label(face, self.position.rules.power_label))
            return
        cube = Cube(face, self._ink)
        fuller = self.position.with_cubes(self.zone, (*self.position.cubes_in(self.zone), cube))
        fuller.check_size()
        self._lay(fuller)
        self.app.say(_("Added {cube} to {zone}.", cube=cube_name(cube), zone=ZONE_NAMES[self.zone]))

    def remove(self, zone: Zone, place: int) -> None:
        cubes = list(self.position.cubes_in(zone))
        if 0 <= place < len(cubes):
            cube = cube_name(cubes.pop(place))
            self._lay(self.position.with_cubes(zone, tuple(cubes)))
            self.app.say(_("Took {cube} off {zone}.", cube=cube, zone=ZONE_NAMES[zone]))

    def _type_face(self, text: str) -> None:
        if (face := plain(text).replace("r", "√")) in FACES:
            self.add(face)

    def _remove_last(self, zone: Zone) -> None:
        self.remove(zone, len(self.position.cubes_in(zone)) - 1)

    def clear(self) -> None:
        undo = partial(self.app.go, self.app.link, replace=True)
        self.solution = Draft()
        self.position = Position("", rules=self.position.rules)
        self._enter(Zone.GOAL)
        self.app.notify(_("Mat cleared."), offer=(_("Undo"), undo))

    def _once_whole(self, then: Callable[[], None]) -> None:
        """Go on once the mat has all that a ruling needs. Missing colours are asked for in turn."""
        check_goal_size(self.position.goal, self.position.rules)
        ask_colours(self.app, self.position, self._lay, then)

    # The rules.

    def show_rules(self) -> None:
        dialog = RulesDialog(self.app, self.position.rules, self._set_rules)
        self.app.open_dialog(_("Rules"), dialog.view)

    def choose_challenge(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self._show(self.position)

    # Rulings.

    def solve(self, seconds: float) -> None:
        self._once_whole(partial(self._begin_looking, seconds))

    def _begin_looking(self, seconds: float) -> None:
        check_position(self.position)
        self.app.say(_("Looking for a Solution."))
        self._look(seconds)

    def _look(self, seconds: float) -> None:
        then = partial(self._answered, seconds - _SLICE_SECONDS)
        self.ask(find_solution, self.position, self.challenge, _SLICE_SECONDS, then=then)

    def stop(self) -> None:
        self.forget()
        self.app.say(_("Stopped looking."))

    def _answered(self, seconds_left: float, answer: Answer) -> None:
        if seconds_left > 0 and not answer.is_final:
            self._look(seconds_left)
        else:
            findings.give_answer(self.app, answer, self.position, self.challenge, self.solve)

    def _rule(self) -> None:
        check_position(self.position)
        findings.give_ruling(self.app, self.writer.equation(), self.position, self.challenge)
        self.forget()

    # Sharing.

    def share(self) -> None:
        self.app.open_dialog(_SHARE, self._share_panel)

    def _share_panel(self) -> Node:
        is_on, flip = self.shares_solution, act(self.flip_sharing)
        return div(".stack")[
            p[_("The link holds the mat, the rules and the challenge.")],
            self.solution.text and switch(_("Add the Solution that is written"), is_on, flip),
            share_panel(self.app.device, self._link(with_solution=is_on), self.app.copy),
        ]

    def flip_sharing(self) -> None:
        self.shares_solution = not self.shares_solution

    # Keeping the link up to date.

    @property
    def _ink(self) -> Colour | None:
        """The colour of the next cube, where the rules care."""
        matters = self.zone is not Zone.GOAL and Style.of(self.position.rules).names_colours
        return self.colour if matters else None

    def _lay(self, position: Position) -> None:
        self._show(position)
        self.app.sound("tap")

    def _set_rules(self, rules: RuleSet) -> None:
        self._show(replace(self.position, rules=rules))

    def _enter(self, zone: Zone | None) -> None:
        self.zone = zone
        *typed, erase, enter = self.keys = self.writing.keys
        if zone and zone is not Zone.GOAL:
            faces = (Key(key.key, "", partial(self._type_face, key.key)) for key in typed)
            self.keys = (*faces, erase._replace(action=partial(self._remove_last, zone)), enter)
        self._show(self.position)

    def _show(self, position: Position) -> None:
        self.forget()
        if (position.goal, position.rules) != (self.position.goal, self.position.rules):
            # That was a reading of another Goal.
            self.solution = self.solution._replace(goal="")
        self.position = position
        self.writer.draft = Draft(position.goal) if self.zone else self.solution
        self.fields["link"] = self._link(with_solution=True)
        self.app.set_link(self.fields["link"])

    def _link(self, *, with_solution: bool) -> str:
        solution = self.solution.equation if with_solution else ""
        step = "" if self.zone else "check"
        return position_link(
            "equations/desk", self.position, self.challenge, solution=solution, step=step
        )
