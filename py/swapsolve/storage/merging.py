"""Joining a document from a backup to the one on this device. Neither side loses anything."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from swapsolve.classroom.tournaments.copies import further_copy
from swapsolve.classroom.tournaments.saving import SHELF as TOURNAMENTS
from swapsolve.core.saved import JsonObject
from swapsolve.storage.documents import Vault, compact
from swapsolve.storage.names import unused_name
from swapsolve.storage.profile import Profile, parse_stars, parse_totals
from swapsolve.storage.record import GameRecord


class DocumentKind(NamedTuple):
    #: Raises Damaged for data of the wrong form.
    check: Callable[[JsonObject], object]
    merge: Callable[[Vault, Profile, str, JsonObject], None]


def _merge_settings(vault: Vault, profile: Profile, name: str, theirs: JsonObject) -> None:
    ours = vault.load(profile.prefix + name, dict) or {}
    vault.save(profile.prefix + name, {**theirs, **ours})


def _merge_totals(vault: Vault, profile: Profile, name: str, theirs: JsonObject) -> None:
    totals = vault.load(profile.prefix + name, parse_totals) or {}
    for total, their_shares in parse_totals(theirs).items():
        shares = totals.setdefault(total, {})
        for device, amount in their_shares.items():
            shares[device] = max(shares.get(device, 0), amount)
    vault.save(profile.prefix + name, totals)


def _merge_stars(vault: Vault, profile: Profile, name: str, theirs: JsonObject) -> None:
    stars = vault.load(profile.prefix + name, parse_stars) or {}
    for puzzle, bits in parse_stars(theirs).items():
        stars[puzzle] = stars.get(puzzle, 0) | bits
    vault.save(profile.prefix + name, stars)


def _merge_shelved(_vault: Vault, profile: Profile, name: str, theirs: JsonObject) -> None:
    kind, _, label = name.removeprefix("shelf:").partition(":")
    shelf = profile.shelf(kind)
    ours = shelf.all(dict)
    if label not in ours:
        shelf.put(label, theirs)
    elif theirs not in ours.values():
        further = further_copy(ours[label], theirs) if kind == TOURNAMENTS else None
        shelf.put(label if further else unused_name(label, ours), further or theirs)


def _merge_game(_vault: Vault, profile: Profile, _name: str, data: JsonObject) -> None:
    theirs = GameRecord.from_json(data)
    ours = profile.games.load(theirs, lambda record: record)
    if ours is None:
        profile.games.keep(theirs)
    elif _continues(theirs, ours) and _reach(theirs) > _reach(ours):
        theirs.touched = max(theirs.touched, ours.touched)
        theirs.keep_counts_of(ours)
        profile.games.keep(theirs)
    elif not _continues(ours, theirs):
        # The id comes from the moves, so a second import finds this copy and makes no third.
        branch = f"{theirs.id[:8]}{crc32(compact(theirs.moves).encode()):08x}"
        copy = replace(theirs, id=branch)
        if profile.games.load(copy, lambda record: record) is None:
            profile.games.keep(copy)


def _reach(record: GameRecord) -> tuple[int, float]:
    """Moves count before time, as two devices' clocks may disagree."""
    return len(record.moves), record.touched


def _continues(later: GameRecord, earlier: GameRecord) -> bool:
    return later.deal == earlier.deal and later.moves[: len(earlier.moves)] == earlier.moves


def uncover_games(profile: Profile, before: list[GameRecord]) -> None:
    """Opening a table deals a game. One with no move must not hide the other device's."""
    known = {record.id for record in before}
    slots: dict[str, list[GameRecord]] = {}
    for record in profile.games.latest():
        slots.setdefault(record.slot, []).append(record)
    for records in slots.values():
        begun = next((record for record in records if record.moves), None)
        if begun and (begun.id in known) != (records[0].id in known):
            profile.games.put_in_play(begun)


#: By the first part of a document's name.
DOCUMENT_KINDS = {
    "settings": DocumentKind(dict, _merge_settings),
    "totals": DocumentKind(parse_totals, _merge_totals),
    "stars": DocumentKind(parse_stars, _merge_stars),
    "shelf": DocumentKind(dict, _merge_shelved),
    "game": DocumentKind(GameRecord.from_json, _merge_game),
}
