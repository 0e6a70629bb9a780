"""Carrying the teacher's corrections over to a list whose text has since been edited."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from swapsolve.classroom.rosters.reading import Draft, Place
from swapsolve.classroom.sheets.grid import Row


def with_corrections(new: Draft, old: Draft) -> Draft:
    """A list that shares no row with the old one is another list, and starts afresh."""
    if old.is_chosen and (rows := _matches(old.grid, new.grid)):
        above = old.layout.start - 1
        start = min(rows.get(above, above) + 1, len(new.grid))
        new = new.with_layout(old.layout._replace(start=start))
    if not old.dropped:
        return new
    before, after = old.entries, new.entries
    old_places, new_places = list(before), list(after)
    kept = _matches(list(before.values()), list(after.values()))
    dropped = (new_places[to] for at, to in kept.items() if old_places[at] in old.dropped)
    return replace(new, dropped=frozenset(dropped))


def with_entry_back(draft: Draft, entry: Row) -> Draft:
    """Undo a striking out. The entry is found by its cells, as edits may have moved it."""
    entries = draft.entries
    places: list[Place] = sorted(
        (at for at in draft.dropped if at in entries and entries[at].cells == entry.cells),
        key=lambda at: abs(at[0] - entry.number),
    )
    return replace(draft, dropped=draft.dropped - set(places[:1]))


def _matches(old: Sequence[Row], new: Sequence[Row]) -> dict[int, int]:
    """Where each unchanged row has gone, by index."""

    def texts(rows: Sequence[Row]) -> list[str]:
        return ["\t".join(row.cells).rstrip("\t") for row in rows]

    blocks = SequenceMatcher(None, texts(old), texts(new)).get_matching_blocks()
    return {at + step: to + step for at, to, size in blocks for step in range(size)}
