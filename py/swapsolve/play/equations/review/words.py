"""What the review says about a turn or an ending."""

from dataclasses import replace

from swapsolve.core.messages import Words, _, listed, ngettext, pgettext, sentences
from swapsolve.equations.hints.reasons import NOT_KNOWN, why_impossible
from swapsolve.equations.hints.review import Comment, Mark, Review
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import Move, Verb
from swapsolve.equations.rules.position import Challenge
from swapsolve.play.equations.words import call_name, called, happened, is_you, who

_HEADINGS = {
    Mark.SAFE: pgettext("review", "Safe."),
    Mark.ALLOWED_NOW: pgettext("review", "Allowed a Now."),
    Mark.IMPOSSIBLE_GOAL: pgettext("review", "An impossible Goal."),
    Mark.MADE_IMPOSSIBLE: pgettext("review", "Made it impossible."),
    Mark.STILL_IMPOSSIBLE: pgettext("review", "Still impossible."),
    Mark.IMPOSSIBLE: pgettext("review", "Impossible by now."),
    Mark.UNKNOWN: pgettext("review", "Not known."),
    Mark.RIGHT_CALL: pgettext("review", "A right call."),
    Mark.WRONG_CALL: pgettext("review", "A wrong call."),
    Mark.FOUND: pgettext("review", "Well found."),
    Mark.NOT_FOUND: pgettext("review", "A Solution was missed."),
    Mark.NONE_TO_FIND: pgettext("review", "There was no Solution to find."),
}


def what_was_done(match: Match, review: Review, step: int) -> Words:
    if step == len(review.turns):
        return called(match)
    turn = review.turns[step]
    placed = turn.shake.placements
    ends = range(len(placed) - len(turn.placements) + 1, len(placed) + 1)
    deeds = [(Verb.PERMIT, placed[:end]) for end in ends] + [(Verb.GOAL, placed)] * (step == 0)
    return sentences(
        *(
            happened(after, Move(verb, turn.seat), after)
            for verb, placements in deeds
            for after in [replace(match, shake=replace(turn.shake, placements=placements))]
        )
    )


def heading(comment: Comment) -> Words:
    return _HEADINGS[comment.mark]


def explanation(review: Review, step: int) -> Words:
    """For a step that has its comment. It leads up to the comment's Solution, if there is one."""
    comment, is_ending = review.comment(step), step == len(review.turns)
    assert comment is not None
    challenge = review.shake.challenge if is_ending else Challenge.NEVER
    if comment.mark is Mark.UNKNOWN:
        no_now = _("I could not rule out a Now. The Goal can still be made:")
        return no_now if comment.solution else NOT_KNOWN
    if comment.mark is Mark.SAFE:
        return _("No Now, and the Goal can still be made:")
    if comment.mark is Mark.ALLOWED_NOW:
        return _("A Now wins with this:")
    if is_ending and comment.solution:
        return _("There was a Solution:")
    if challenge is Challenge.NOW:
        return _("There was no Solution for a Now.")
    reason = why_impossible(review.position(step), challenge)
    if comment.mark is Mark.IMPOSSIBLE:
        return sentences(reason, _("It may have been so before this move too."))
    return sentences(reason, _("Before this move, there was this:") if comment.solution else None)


def missed(match: Match, review: Review, step: int) -> Words:
    comment = review.comment(step)
    if comment is None or comment.missed is None:
        return ""
    others = [seat for seat in range(review.shake.players) if seat != review.turns[step].seat]
    call = call_name(comment.missed, review.shake.rules)
    if len(others) == 1 and is_you(match, others[0]):
        return _("You missed a chance to call {call}.", call=call)
    return ngettext(
        "{names} missed a chance to call {call}.",
        "{names} missed a chance to call {call}.",
        len(others),
        names=listed(who(match, seat) for seat in others),
        call=call,
    )
