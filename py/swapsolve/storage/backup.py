"""Progress as a file: written on one device, and joined to what another holds."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import (
    Damaged,
    JsonObject,
    canonical,
    compact,
    is_showable,
    read,
    read_dict,
)
from swapsolve.storage import versions
from swapsolve.storage.copies import read_copies
from swapsolve.storage.encoding import MOST_UNPACKED, packed_if_long, parsed, unpacked
from swapsolve.storage.joins import document_type, rule_for
from swapsolve.storage.names import clean_name
from swapsolve.storage.profile import DEFAULT_NAME, PICTURES, Profile
from swapsolve.storage.profiles import MOST_PROFILES, Profiles, game_keys

MARK = "swapsolve-progress"
MOST_DOCUMENTS = 50_000
_LONGEST_DOCUMENT_NAME = 300
#: The rest of a profile is this device's own business.
_BACKED_UP = ("player", "settings", "totals", "stars", "kept", "game")
_PLAYER_FIELDS = ("name", "picture")


class SavedProfile(NamedTuple):
    id: str
    name: str
    picture: str
    documents: dict[str, JsonObject]


class Loaded(NamedTuple):
    #: One for each profile in the file.
    owners: list[Profile]
    #: The names of the kept things that were changed both here and there.
    changed_apart: list[str]


def write_backup(profiles: Profiles, chosen: list[Profile]) -> str:
    contents = profiles.contents()
    everyone = {profile.id: _documents(profile, contents[profile.id]) for profile in chosen}
    return compact({"kind": MARK, "v": versions.VERSION, "profiles": everyone})


def _documents(profile: Profile, names: list[str]) -> JsonObject:
    load = profile.documents.load
    found = {
        name: load(profile.prefix + name) for name in names if document_type(name) in _BACKED_UP
    }
    player = found.get("player", {})
    found["player"] = {field: player[field] for field in _PLAYER_FIELDS if field in player}
    return {name: packed_if_long(data) for name, data in found.items() if data}


def read_backup(content: bytes) -> list[SavedProfile]:
    """Check a whole file, so that a bad one is refused before anything is changed."""
    data = _parse(content)
    version = read(data, "v", int)
    versions.check_version(version)
    everyone = read_dict(data, "profiles", dict)
    if len(everyone) > MOST_PROFILES or sum(map(len, everyone.values())) > MOST_DOCUMENTS:
        raise Refusal(
            _("This backup is too large. The most is {most} players.", most=MOST_PROFILES)
        )
    if not everyone:
        raise Refusal(_("This backup has no players in it."))
    _unpack(everyone)
    return [_read_profile(name, documents, version) for name, documents in everyone.items()]


def doubts(backup: list[SavedProfile], profiles: Profiles) -> dict[str, list[Profile]]:
    """For each saved profile that may be someone here under another id, who that may be."""
    known, in_file = profiles.contents(), {saved.id for saved in backup}
    others = [one for one in profiles.active() if one.id not in in_file and not one.is_blank]
    named = [(one, one.name.casefold()) for one in others]
    found = {}
    for saved in backup:
        likely = [one for one, name in named if name == saved.name.casefold()]
        if len(backup) == 1:
            likely += [one for one in others if one.id == profiles.current.id and one not in likely]
        if likely and saved.id not in known:
            found[saved.id] = likely
    return found


def restore(
    backup: list[SavedProfile], profiles: Profiles, same_as: Mapping[str, str] | None = None
) -> Loaded:
    """Join each saved profile to the one with its id, or to the one that it is the `same_as`.

    All of the file is stored or, with a Refusal, none of it.
    """
    documents, current, contents = profiles.documents, profiles.current, profiles.contents()
    owners = [profiles.by_id((same_as or {}).get(saved.id, saved.id)) for saved in backup]
    changed_apart: list[str] = []
    try:
        with documents.together():
            for saved, owner in zip(backup, owners, strict=True):
                changed_apart += _join(saved, owner)
                here = game_keys(contents.get(owner.id, []))
                owner.games.take_stock(here, game_keys(list(saved.documents)))
            # Those who were here first keep their names.
            in_turn = sorted(owners, key=lambda owner: owner.id not in contents)
            profiles.restore(*{owner.id: owner for owner in in_turn}.values())
            if len(profiles.contents()) > MOST_PROFILES:
                raise Refusal(
                    _("That would be more than {most} players. Erase some.", most=MOST_PROFILES)
                )
    except Refusal:
        profiles.current = current
        raise
    return Loaded(owners, changed_apart)


def _join(saved: SavedProfile, owner: Profile) -> list[str]:
    """Gives the names of the kept things that now have a copy from each side."""
    documents, changed_apart = owner.documents, []
    for name, data in saved.documents.items():
        if name == "player" and saved.id != owner.id:
            continue
        before = documents.load(owner.prefix + name)
        after = rule_for(name).join(before, data)
        if after != before:
            documents.save(owner.prefix + name, data)
            if name == "player":
                owner.describe(shown_as="")
            elif document_type(name) == "game" and len(after.get("copies", [])) > 1:
                owner.games.count_as_one(name.partition(":")[2])
            elif document_type(name) == "kept" and before and _variety(after) > _variety(before):
                changed_apart.append(read_copies(after["copies"])[0].name)
    return [name for name in changed_apart if name]


def _variety(kept: JsonObject) -> int:
    copies = read_copies(kept.get("copies", []))
    return len({canonical(copy.data) for copy in copies if copy.data is not None})


def _parse(content: bytes) -> object:
    if not content.strip():
        raise Refusal(_("This file is empty."))
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        if MARK.encode() in content[:200].replace(b"\0", b""):
            raise Damaged(_("This backup is cut off or damaged. Save it again.")) from error
        data = None
    if not isinstance(data, dict) or data.get("kind") != MARK:
        raise Refusal(_("This file is not a Swap & Solve backup."))
    return data


def _unpack(everyone: dict[str, JsonObject]) -> None:
    room = MOST_UNPACKED
    for documents in everyone.values():
        for name, packed in documents.items():
            if isinstance(packed, str):
                text = unpacked(packed)
                room -= len(text)
                if room < 0:
                    raise Refusal(_("This backup holds more than a browser can store."))
                documents[name] = parsed(text)


def _read_profile(profile_id: str, stored: JsonObject, version: int) -> SavedProfile:
    if not (profile_id.isascii() and profile_id.isalnum() and len(profile_id) <= 16):
        raise Damaged(_("A player’s id in this backup is damaged."))
    prefix = f"p:{profile_id}:"
    documents: dict[str, JsonObject] = {}
    for old_name in stored:
        name, data = versions.upgraded(prefix + old_name, read(stored, old_name, dict), version)
        name = name.removeprefix(prefix)
        is_known = name.partition(":")[0] in _BACKED_UP and len(name) <= _LONGEST_DOCUMENT_NAME
        if not (is_known and is_showable(name)):
            raise Damaged(
                _("This backup has a part that is not known: {name}.", name=ascii(name[:40]))
            )
        rule = rule_for(name)
        documents[name] = rule.join(documents.get(name, {}), rule.check(data))
    player = {
        key: pair for key, pair in documents.get("player", {}).items() if key in _PLAYER_FIELDS
    }
    documents["player"] = {"name": [0, DEFAULT_NAME]} | player
    about = {key: value for key, (_time, value) in documents["player"].items()}
    name = documents["player"]["name"][1] = clean_name(read(about, "name", str))
    return SavedProfile(profile_id, name, read(about, "picture", str, PICTURES[0]), documents)
