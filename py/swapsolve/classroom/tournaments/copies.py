"""Telling whether two saved tournaments are one, of which one copy has been played further."""

from swapsolve.classroom.tournaments.event import Table, Tournament
from swapsolve.classroom.tournaments.saving import tournament_from_json, tournament_to_json
from swapsolve.storage.shelf import Kind


def further_copy(newer: Tournament, older: Tournament) -> Tournament | None:
    """The one that has every pupil, round and score of the other, if either has."""
    if _continues(newer, older):
        return newer
    return older if _continues(older, newer) else None


TOURNAMENTS = Kind("tournaments", tournament_from_json, tournament_to_json, further_copy)


def _continues(later: Tournament, earlier: Tournament) -> bool:
    # Tables with no scores change as pupils come and go. Until there is a score, though, only they
    # tell this tournament from another of the same class.
    has_scores = not all(table.is_blank for table in earlier.tables)
    return (
        later.table_size == earlier.table_size
        and later.pupils[: len(earlier.pupils)] == earlier.pupils
        and len(later.rounds) >= len(earlier.rounds)
        and all(
            (has_scores and old.is_blank) or any(_fills_in(new, old) for new in news)
            for news, olds in zip(later.rounds, earlier.rounds, strict=False)
            for old in olds
        )
    )


def _fills_in(later: Table, earlier: Table) -> bool:
    return later.seats == earlier.seats and all(
        old in (None, new) for old, new in zip(earlier.scores, later.scores, strict=True)
    )
