"""Why a position has no Solution, in a child's words."""

from swapsolve.core.messages import Message, _, ngettext
from swapsolve.equations.referee.goals import is_legal
from swapsolve.equations.rules.cubes import DIGITS, Cubes
from swapsolve.equations.rules.position import Challenge, Position

NOT_KNOWN = _("I found no Solution, but I could not prove that there is none.")
#: Each of these stands between two values. A root may not, so it is left out of the count.
_JOINING_SIGNS = "+-x/*"


def why_impossible(position: Position, challenge: Challenge) -> Message:
    """The simplest reason, for a position that is already proved to have no Solution."""
    if not is_legal(position.goal, position.rules):
        return _("The Goal is not a legal one, so nothing can equal it.")
    # Variations give cubes other meanings, which spoil a plain count.
    if not position.rules.variations and (reason := _shortage(position, challenge)):
        return reason
    if position.required:
        return _("No way of using every Required cube makes the Goal.")
    return _("No way of using these cubes makes the Goal.")


def _shortage(position: Position, challenge: Challenge) -> Message | None:
    def supply(faces: str) -> int:
        spare = min(_count(position.resources, faces), position.resource_allowance(challenge))
        return _count(position.required + position.permitted, faces) + spare

    signs, digits = _count(position.required, _JOINING_SIGNS), _count(position.required, DIGITS)
    if signs and supply(DIGITS) <= signs:
        return ngettext(
            "The signs in Required need {count} digit, and there are too few.",
            "The signs in Required need {count} digits, and there are too few.",
            signs + 1,
        )
    if supply(_JOINING_SIGNS + "√") < max(digits - 1, 1):
        return _("There are too few signs to join the digits.")
    return None


def _count(cubes: Cubes, faces: str) -> int:
    return sum(cube.face in faces for cube in cubes)
