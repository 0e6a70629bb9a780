"""The referee's desk: copy a real mat, then check a Solution or ask for one.

The link holds all that has been entered, so a reload keeps it and sharing is free.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, div, h3, p, span
from htpy import button as plain_button

from swapsolve.core.messages import Words, _, listed, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.notation.typeset import spoken
from swapsolve.equations.referee.goals import check_goal_size
from swapsolve.equations.referee.mat_check import check_position, lacking_colours
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import (
    added_variations,
    allowed_choices,
    carried_over,
    choice_title,
    toggled,
)
from swapsolve.equations.rules.cubes import (
    COLOUR_NAMES,
    FACES,
    MOST_CUBES,
    Colour,
    Cube,
    Cubes,
    face_label,
    plain,
)
from swapsolve.equations.rules.position import (
    TOO_MANY,
    ZONE_NAMES,
    ZONES,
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
from swapsolve.web.equations.house.shelf import rule_sets
from swapsolve.web.equations.house.words import title_of
from swapsolve.web.equations.palette import cube_button, palette
from swapsolve.web.equations.variation_picker import variation_switches
from swapsolve.web.equations.writing import Writing
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.shell.sharing import share_panel
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.assigning import assign_item
from swapsolve.web.ui.controls import button, choices, icon_button, menu_item, switch
from swapsolve.web.ui.icons import icon

#: The solver works in slices, so that it can be stopped. A first look, and each further one.
FIRST_SECONDS, MORE_SECONDS, _SLICE_SECONDS = 3, 20, 0.25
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
        puzzle = {"href": position_link("equations", self.position, self.challenge)}
        return [
            menu_item(_("Clear the mat"), act(self.clear), "restart"),
            None if self.zone else menu_item(_("Try it as a puzzle"), puzzle, "puzzle"),
            None
            if self.zone
            else assign_item("equations", position_to_link(self.position, self.challenge)),
        ]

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
        if sum(len(self.position.cubes_in(zone)) for zone in ZONES) >= MOST_CUBES:
            raise Refusal(TOO_MANY)
        cube = Cube(face, self._ink)
        self._lay(self.zone, (*self.position.cubes_in(self.zone), cube))
        self.app.say(_("Added {cube} to {zone}.", cube=cube_name(cube), zone=ZONE_NAMES[self.zone]))

    def remove(self, zone: Zone, place: int) -> None:
        cubes = list(self.position.cubes_in(zone))
        if 0 <= place < len(cubes):
            cube = cube_name(cubes.pop(place))
            self._lay(zone, tuple(cubes))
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
        if lacking := lacking_colours(self.position):
            self._after_colours = then
            self.app.open_dialog(
                _("What colour is it?"), partial(self._colour_question, *lacking[0])
            )
        else:
            self.app.close_dialog()
            then()

    def _colour_question(self, zone: Zone, place: int) -> Node:
        face, style = self.position.cubes_in(zone)[place].face, Style.of(self.position.rules)

        def option(cube: Cube, colour: Colour) -> Node:
            action = act(self.paint, zone, place, colour, repeat=True)
            return cube_button(cube, style, action, cube_name(cube), f"paint-{colour}")

        label = face_label(face, style.power_label)
        return div(".stack")[
            p[
                _(
                    "Colours matter here. Tap the {face} that is in {zone}.",
                    face=label,
                    zone=ZONE_NAMES[zone],
                )
            ],
            div(".desk-colours", data_arrows=True)[
                [option(Cube(face, one), one) for one in Colour]
            ],
        ]

    def paint(self, zone: Zone, place: int, colour: Colour) -> None:
        cubes = list(self.position.cubes_in(zone))
        cubes[place] = cubes[place]._replace(colour=colour)
        self._lay(zone, tuple(cubes))
        self._once_whole(self._after_colours)

    # The rules.

    def show_rules(self) -> None:
        self.app.open_dialog(_("Rules"), self._rules_picker)

    def _rules_picker(self) -> Node:
        rules, sets = self.position.rules, rule_sets(self.profile)
        switches = partial(replace, open_now=rules.open_now, variations=rules.variations)
        chosen = next((key for key, one in sets.items() if switches(one) == rules), None)
        titles = {key: title_of(one) for key, one in sets.items()}
        note = _("Now may take any number of cubes.")
        return div(".stack")[
            choices(_("Rule set"), titles, chosen, self.choose_rules),
            switch(_("Open Now"), rules.open_now, act(self.flip_open_now), note=note),
            bool(allowed_choices(rules))
            and [h3[_("Variations")], variation_switches(rules, self.toggle)],
        ]

    def choose_rules(self, key: str) -> None:
        old, new = self.position.rules, rule_sets(self.profile).get(key, self.position.rules)
        new = replace(carried_over(old, new), open_now=old.open_now or new.open_now)
        self._set_rules(new)
        if lost := [
            choice_title(one) for one in added_variations(old) if one not in new.variations
        ]:
            self.app.notify(
                _("Not played under these rules: {variations}.", variations=listed(lost))
            )

    def flip_open_now(self) -> None:
        self._set_rules(replace(self.position.rules, open_now=not self.position.rules.open_now))

    def toggle(self, choice: str) -> None:
        self._set_rules(toggled(self.position.rules, choice))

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
            return

        def finding() -> Node:
            more = button(_("Keep looking"), act(self.solve, MORE_SECONDS), picture="clock")
            return [findings.answered(answer, self.position), None if answer.is_final else more]

        solution = answer.solution and spoken(answer.solution, self.position.rules)
        self._give(findings.ANSWER_TITLES[answer.verdict], finding)
        self.app.say(solution or findings.why_none(answer))

    def _rule(self) -> None:
        check_position(self.position)
        text = self.writer.equation()
        ruling = check(text, self.position, self.challenge)
        if ruling.mendable:
            raise Refusal(ruling.reason, ruling.kind)
        title = _("Correct") if ruling.correct else _("Not a Solution")
        self.forget()
        self._give(title, partial(findings.ruled, text, ruling, self.position))
        self.app.sound("win" if ruling.correct else "wrong")
        self.app.say(ruling.reason)

    def _give(self, title: Words, finding: Callable[[], Node]) -> None:
        notes = findings.small_print(self.position, self.challenge)
        self.app.open_dialog(title, lambda: div(".stack")[finding(), notes])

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

    def _lay(self, zone: Zone, cubes: Cubes) -> None:
        self._show(self.position.with_cubes(zone, cubes))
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
