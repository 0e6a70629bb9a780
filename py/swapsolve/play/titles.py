"""What a saved game is called in a list. Its slot says, so that no words are saved."""

from datetime import date

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import read
from swapsolve.storage.profile import Profile
from swapsolve.storage.record import GameRecord
from swapsolve.storage.shelf import ShelfFormat

GAME_NAMES = {"shapes": _("Shape Exchange"), "equations": _("Equations"), "balance": _("Balance")}
#: Only the pupil's name of each piece of class work, so that the classroom need not be loaded.
_PUPILS = ShelfFormat(
    "class-work", lambda data: read(data, "name", str), lambda name: {"name": name}
)


def title_of(record: GameRecord, profile: Profile) -> Words:
    game, _dash, mode = record.family.partition("-")
    detail = record.slot.partition("/")[2]
    if game == "class":
        work, _dash, number = detail.partition("-")
        kept = profile.shelf(_PUPILS).get(work)
        place = int(number) + 1 if number.isdecimal() else 1
        return _(
            "{name}: class puzzle {number}", name=kept.value if kept else profile.name, number=place
        )
    name_of_game = GAME_NAMES.get(game, game)
    if record.slot == "equations":
        return _("{game}: {rules}", game=name_of_game, rules=_rules_title(record))
    titles = {
        "course": _("{game}: course", game=name_of_game),
        "daily": _("{game}: daily puzzle, {day}", game=name_of_game, day=_day(detail)),
        "endless": _("{game}: endless puzzles", game=name_of_game),
        "again": _("{game}: playing on from a review", game=name_of_game),
        "practice": _("{game}: practice", game=name_of_game),
        "tutorial": _("{game}: tutorial", game=name_of_game),
    }
    return titles.get(mode, _("{game}: puzzle", game=name_of_game)) if mode else name_of_game


def _rules_title(record: GameRecord) -> Words:
    # Imported here, so that the home screen starts without it unless there is a match to name.
    from swapsolve.equations.rules.rule_forms import rules_from_json

    try:
        return rules_from_json(read(record.deal, "rules", dict)).title
    except Refusal:
        return pgettext("a saved game", "match")


def _day(text: str) -> date | str:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return text
