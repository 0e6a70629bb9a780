"""What has been chosen on the new-match screen, whether or not it can be played yet."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, compact, read, read_record
from swapsolve.equations.match.setup import COMPUTER_NAMES, Seat, Setup, read_seats, setup_from_json
from swapsolve.equations.rules.rule_forms import rules_from_link, rules_to_link
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.web.equations.new_match.switches import switched_from, with_switches

#: The key of the rules that came by link, among the rule sets.
LINKED = "link"
USUAL_MINUTES = 20
#: The names that version 1 saved for seats that nobody had named.
_UNTYPED = re.compile(r"You|(Player|Team) \d+|(Pip|Dot|Max|Vera|Sage)( \d+)?")  # untranslated: data

RuleSets = Mapping[str, RuleSet]


@dataclass(frozen=True)
class Form:
    seats: tuple[Seat, ...]
    #: The key of the chosen rule set, so that house rules are played as they are now.
    source: str = "classic"
    switches: dict[str, bool] = field(default_factory=dict)
    #: Rules that are neither ready-made nor the player's own, as a link has them.
    linked: str = ""
    #: "shakes" or "time". Until one is chosen, rules with a time limit are played by time.
    length: str = ""
    shakes: int = 3
    #: Zero leaves it to the rules.
    minutes: int = 0
    hints: bool = True
    has_teams: bool = False
    #: The rules of the match in hand when this was last looked at, as a link has them.
    playing: str = ""

    def setup(self, sets: RuleSets) -> Setup:
        rules = with_switches(sets[self.source], self.switches)
        has_limit = rules.clocks.last_shake or rules.clocks.match
        if self.length == "shakes" or not (self.length or has_limit):
            return Setup(rules, self._tidy_seats(), self.shakes, self.hints)
        minutes = self.minutes or (0 if has_limit else USUAL_MINUTES)
        return Setup(rules, self._tidy_seats(), 0, self.hints, minutes)

    def _tidy_seats(self) -> tuple[Seat, ...]:
        """Without stray spaces in names, and with one spelling for each team."""
        spellings: dict[str, str] = {}
        seats = []
        for seat in self.seats:
            name, team = (" ".join(text.split()) for text in (seat.name, seat.team))
            team = spellings.setdefault(team.casefold(), team) if self.has_teams else ""
            seats.append(seat._replace(name=name, team=team))
        return tuple(seats)

    def under(self, rules: RuleSet, sets: RuleSets) -> "Form":
        """Set to play just these rules: as one of the sets and some switches, if they are that."""
        for key, original in sets.items():
            switches = switched_from(original, rules)
            if with_switches(original, switches) == rules:
                return replace(self, source=key, switches=switches)
        return replace(self, source=LINKED, switches={}, linked=rules_to_link(rules))

    def to_json(self) -> JsonObject:
        return asdict(self) | {"seats": [seat._asdict() for seat in self.seats]}


class Filling:
    """The form as it is being filled in, and the match that it makes."""

    def __init__(self, form: Form, sets: RuleSets, fields: dict[str, str]) -> None:
        self.sets = sets
        self._fields = fields
        self.change(form)

    def change(self, form: Form) -> None:
        self.form, self.setup = form, form.setup(self.sets)
        self._fields["form"] = compact(form.to_json())


def form_of(setup: Setup, sets: RuleSets) -> Form:
    form = Form(setup.seats, shakes=setup.shakes or Form.shakes, hints=setup.hints)
    form = replace(form, has_teams=any(seat.team for seat in setup.seats)).under(setup.rules, sets)
    if setup.minutes:
        return replace(form, length="time", minutes=setup.minutes)
    return form if form.shakes == Form.shakes else replace(form, length="shakes")


def read_form(data: JsonObject, sets: RuleSets) -> Form:
    if "source" not in data:
        return _read_first_form(data, sets)
    form = read_record(Form, data, seats=read_seats(data))
    rules_from_link(form.linked)
    if any(seat.level and seat.level not in COMPUTER_NAMES for seat in form.seats):
        raise Damaged(_("The saved players are damaged, or from a newer version."))
    return form


def _read_first_form(data: JsonObject, sets: RuleSets) -> Form:
    """Version 1 kept a setup, with its minutes written into the rules, and what they came from."""
    setup = setup_from_json(data)
    original = rules_from_link(read(data, "made_from", str, rules_to_link(setup.rules)))
    rules = with_switches(original, switched_from(original, setup.rules))
    seats = (one._replace(name="") if _UNTYPED.fullmatch(one.name) else one for one in setup.seats)
    minutes = 0 if setup.last_start == original.clocks.last_shake else setup.last_start // 60
    form = form_of(replace(setup, rules=rules, seats=tuple(seats), minutes=minutes), sets)
    return replace(form, playing=rules_to_link(setup.rules))
