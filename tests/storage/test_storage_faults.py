import json

import pytest

from swapsolve.storage import versions
from swapsolve.storage.documents import Trouble, Vault
from tests.support.fake_device import FakeStorage
from tests.support.saving import begin, open_profiles, resume


def saved_game():
    storage = FakeStorage()
    profile = open_profiles(storage).current
    profile.add("wins", 5)
    begin(profile, moves="12")
    return storage, next(key for key in storage.items if ":game:" in key)


def test_blocked_storage_still_plays():
    storage = FakeStorage()
    storage.blocked = True
    profiles = open_profiles(storage)
    begin(profiles.current, moves="12")
    assert resume(profiles.current).state == 7
    assert profiles.around.vault.troubles == {Trouble.BLOCKED}


def test_full_storage_catches_up_once_there_is_room():
    storage, _ = saved_game()
    profiles = open_profiles(storage)
    game = resume(profiles.current)
    storage.quota = storage.size
    game.play("3")
    profiles.current.award("course", "1", 7)
    assert profiles.around.vault.troubles == {Trouble.FULL}
    assert resume(open_profiles(storage).current).state == 7
    storage.quota *= 2
    game.play("1")
    after = open_profiles(storage).current
    assert (resume(after).state, after.stars("course")) == (3, {"1": 7})
    assert not profiles.around.vault.troubles


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"2"', '"99"'),
        lambda text: text.replace('"pile":10', '"pile":null'),
        lambda text: text.replace('"played":2', '"played":9'),
        lambda text: text.replace("#/pile", "javascript:alert(1)"),
    ],
)
def test_a_damaged_game_is_set_aside_whole_and_the_rest_is_kept(damage):
    storage, key = saved_game()
    broken = storage.items[key] = damage(storage.items[key])
    profiles = open_profiles(storage)
    assert resume(profiles.current) is None
    begin(profiles.current, moves="1")
    assert profiles.around.vault.troubles == {Trouble.DAMAGED}
    assert list(profiles.around.vault.set_aside_texts().values()) == [broken]
    assert profiles.current.total("wins") == 5


def test_damage_is_not_overwritten_when_there_is_no_room_to_set_it_aside():
    storage = FakeStorage({"swapsolve:notes": "{broken and quite long, longer than the new one"})
    before, storage.quota = dict(storage.items), storage.size
    vault = Vault(storage)
    vault.save("notes", {"a": 1})
    assert (storage.items, vault.load("notes", dict)) == (before, {"a": 1})


def test_a_second_damage_does_not_replace_the_first():
    storage = FakeStorage()
    for broken in ("one", "two"):
        storage.items["swapsolve:notes"] = broken
        Vault(storage).save("notes", {})
    assert sorted(Vault(storage).set_aside_texts().values()) == ["one", "two"]


def test_a_newer_save_is_never_touched():
    storage, _ = saved_game()
    for key, text in storage.items.items():
        storage.items[key] = json.dumps({**json.loads(text), "v": versions.VERSION + 1})
    before = dict(storage.items)
    profiles = open_profiles(storage)
    profiles.current.add("wins")
    begin(profiles.current, moves="1")
    assert Trouble.NEWER in profiles.around.vault.troubles
    assert {key: storage.items[key] for key in before} == before


def test_an_older_save_goes_through_each_migration(monkeypatch):
    storage = FakeStorage()
    Vault(storage).save("notes", {"n": 1})
    first = versions.VERSION
    monkeypatch.setattr(versions, "VERSION", first + 2)
    monkeypatch.setitem(versions.MIGRATIONS, first, lambda name, data: {"n": data["n"] + 1})
    monkeypatch.setitem(versions.MIGRATIONS, first + 1, lambda name, data: {name: data["n"] * 10})
    assert Vault(storage).load("notes", dict) == {"notes": 20}


def test_other_sites_keys_are_left_alone():
    storage = FakeStorage({"p:theirs": "not json"})
    begin(open_profiles(storage).current)
    assert [key for key in storage.items if not key.startswith("swapsolve:")] == ["p:theirs"]
