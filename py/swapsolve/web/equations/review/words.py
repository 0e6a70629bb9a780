"""What the review says about a turn."""

from swapsolve.equations.bots.cube_moves import CubeMove
from swapsolve.equations.hints.reasons import why_impossible
from swapsolve.equations.hints.review import Comment, Mark, Moment
from swapsolve.equations.match.match import Match
from swapsolve.equations.rules.position import Challenge
from swapsolve.play.equations.words import who
from swapsolve.web.ui.wording import listed


def what_was_done(match: Match, moment: Moment, is_goal: bool) -> str:
    shake = moment.shake
    deeds = [
        "moved the {} to {}".format(
            *CubeMove(shake.cubes[placed.cube], placed.zone).words(shake.rules)
        )
        + (" as a Bonus" if placed.is_bonus else "")
        for placed in moment.placements
    ]
    return f"{who(match, moment.seat)} {listed([*deeds, 'set the Goal'] if is_goal else deeds)}."


def heading(comment: Comment) -> str:
    return f"{comment.mark[0].upper()}{comment.mark[1:]}."


def explanation(comment: Comment, moment: Moment) -> str:
    """It leads up to the comment's Solution, if there is one."""
    if comment.mark is Mark.SAFE:
        return "No Now, and the Goal can still be made:"
    if comment.mark is Mark.ALLOWED_NOW:
        return "A Now wins with"
    if comment.mark is Mark.UNKNOWN:
        if comment.solution:
            return "I could not rule out a Now. The Goal can still be made:"
        return "I found no Solution, and no proof that there is none."
    reason = str(why_impossible(moment.shake.position, Challenge.NEVER))
    return f"{reason} Before this move, there was" if comment.solution else reason


def missed(match: Match, comment: Comment, moment: Moment) -> str:
    if comment.missed is None:
        return ""
    others = [str(who(match, seat)) for seat in range(moment.shake.players) if seat != moment.seat]
    call = "Now" if comment.missed is Challenge.NOW else moment.shake.rules.never_label
    return f"{listed(others)} missed a chance to call {call}."
