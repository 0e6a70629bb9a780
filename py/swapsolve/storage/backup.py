"""Progress as a file: written on one device, and merged into another."""

import json
from functools import partial
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged, JsonObject, read, read_dict
from swapsolve.storage import versions
from swapsolve.storage.documents import Vault, compact
from swapsolve.storage.merging import DOCUMENT_KINDS, uncover_games
from swapsolve.storage.names import clean_name
from swapsolve.storage.profile import DEFAULT_NAME, Badge, Profile
from swapsolve.storage.profiles import MOST_PROFILES, Profiles

MARK = "swapsolve-progress"
MOST_DOCUMENTS = 20_000
_LONGEST_DOCUMENT_NAME = 200


class SavedProfile(NamedTuple):
    id: str
    badge: Badge
    documents: dict[str, JsonObject]


def write_backup(vault: Vault, profiles: list[Profile]) -> str:
    everyone = {profile.id: _sound_documents(vault, profile) for profile in profiles}
    return compact({"kind": MARK, "v": versions.VERSION, "profiles": everyone})


def _sound_documents(vault: Vault, profile: Profile) -> JsonObject:
    """A damaged document is set aside, as it would have the whole file refused when loaded."""
    names = [name.removeprefix(profile.prefix) for name in vault.names(profile.prefix)]
    found = {
        name: vault.load(profile.prefix + name, partial(_checked_document, name))
        for name in names
        if name.partition(":")[0] in DOCUMENT_KINDS
    }
    kept = {name: data for name, data in found.items() if data}
    return {**kept, "badge": profile.badge._asdict()}


def read_backup(content: bytes) -> list[SavedProfile]:
    """Check a whole file, so that a bad one is refused before anything is changed."""
    data = _parse(content)
    version = read(data, "v", int)
    versions.check_version(version)
    everyone = read_dict(data, "profiles", dict)
    if len(everyone) > MOST_PROFILES or sum(map(len, everyone.values())) > MOST_DOCUMENTS:
        raise Refusal(f"This backup is too large. The most is {MOST_PROFILES} players.")
    if not everyone:
        raise Refusal("This backup has no players in it.")
    return [_read_profile(name, documents, version) for name, documents in everyone.items()]


def owner_of(saved: SavedProfile, profiles: Profiles, *, by_badge: bool = True) -> Profile | None:
    """The profile here that is the same child: by id, or else by a chosen name and picture."""
    everyone = profiles.everyone()
    same = [profile for profile in everyone if profile.id == saved.id]
    if by_badge and saved.badge.name != DEFAULT_NAME:
        same += [profile for profile in everyone if profile.badge == saved.badge]
    return next(iter(same), None)


def restore(
    backup: list[SavedProfile], profiles: Profiles, *, by_badge: bool = True
) -> list[Profile]:
    """Merge each saved profile into its owner, making the owners that are missing."""
    owners = [owner_of(saved, profiles, by_badge=by_badge) for saved in backup]
    too_many = len(profiles.everyone()) + owners.count(None) - MOST_PROFILES
    # A new device has one player already, and must still take the backup of a full one.
    blank = profiles.current
    makes_room = too_many == 1 and blank.is_blank and all(saved.id != blank.id for saved in backup)
    if too_many > 0 and not makes_room:
        raise Refusal(f"That would be more than {MOST_PROFILES} players. Erase some first.")
    if makes_room:
        profiles.erase(blank)
    restored = []
    for saved, owner in zip(backup, owners, strict=True):
        if owner is None:
            owner = profiles.by_id(saved.id)
            owner.badge = saved.badge
        profiles.restore(owner)
        merge_into(owner, saved, profiles.around.vault)
        restored.append(owner)
    if makes_room:
        profiles.switch_to(restored[0])
    return restored


def merge_into(profile: Profile, saved: SavedProfile, vault: Vault) -> None:
    games_before = profile.games.latest()
    for name, data in saved.documents.items():
        DOCUMENT_KINDS[name.partition(":")[0]].merge(vault, profile, name, data)
    uncover_games(profile, games_before)


def _parse(content: bytes) -> object:
    if not content.strip():
        raise Refusal("This file is empty.")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        if MARK.encode() in content[:200].replace(b"\0", b""):
            raise Damaged("This backup is cut off or damaged. Save it again.") from error
        data = None
    if not isinstance(data, dict) or data.get("kind") != MARK:
        raise Refusal("This file is not a Swap & Solve backup.")
    return data


def _read_profile(profile_id: str, stored: JsonObject, version: int) -> SavedProfile:
    if not (profile_id.isascii() and profile_id.isalnum() and len(profile_id) <= 16):
        raise Damaged("A player’s id in this backup is damaged.")
    documents = {
        name: versions.upgraded(name, read(stored, name, dict), version) for name in stored
    }
    badge = Badge.from_json(read(documents, "badge", dict))
    del documents["badge"]
    for name, data in documents.items():
        _checked_document(name, data)
    return SavedProfile(profile_id, badge._replace(deleted=False), documents)


def _checked_document(name: str, data: JsonObject) -> JsonObject:
    kind, _, rest = name.partition(":")
    if kind not in DOCUMENT_KINDS or len(name) > _LONGEST_DOCUMENT_NAME:
        raise Damaged(f"This backup has a part that is not known: “{name[:40]}”.")
    if kind == "shelf":
        clean_name(rest.partition(":")[2])
    DOCUMENT_KINDS[kind].check(data)
    return data
