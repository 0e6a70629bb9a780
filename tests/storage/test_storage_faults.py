import json
from random import Random

import pytest

from swapsolve.storage import versions
from swapsolve.storage.documents import Documents, NoRoom, Trouble
from swapsolve.storage.history import Game, History
from tests.support.fake_device import START, FakeStorage
from tests.support.saving import NOTES, PILE, begin, open_profiles, resume


def open_documents(storage):
    return Documents(storage, lambda: START, Random(1))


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
    assert profiles.documents.troubles == {Trouble.BLOCKED}


def test_full_storage_catches_up_once_there_is_room():
    storage, _ = saved_game()
    profiles = open_profiles(storage)
    game = resume(profiles.current)
    storage.quota = storage.size
    game.play("3")
    profiles.current.award("course", "1", 7)
    assert profiles.documents.troubles == {Trouble.FULL}
    assert resume(open_profiles(storage).current).state == 7
    storage.quota *= 2
    profiles.documents.flush()
    after = open_profiles(storage).current
    assert (resume(after).state, after.stars("course")) == (4, {"1": 7})
    assert not profiles.documents.troubles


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
def test_a_damaged_game_is_kept_whole_and_the_rest_is_kept(damage):
    storage, key = saved_game()
    broken = storage.items[key] = damage(storage.items[key])
    profiles = open_profiles(storage)
    assert resume(profiles.current) is None
    begin(profiles.current, moves="1")
    assert profiles.documents.troubles == {Trouble.DAMAGED}
    assert list(profiles.documents.unreadable().values()) == [broken]
    assert profiles.current.total("wins") == 5


def test_damage_is_not_overwritten_when_there_is_no_room_to_set_it_aside():
    storage = FakeStorage({"swapsolve:stars:a": "{broken and quite long, longer than the new one"})
    before, storage.quota = dict(storage.items), storage.size
    documents = open_documents(storage)
    documents.save("stars:a", {"a": 1})
    assert (storage.items, documents.load("stars:a")) == (before, {"a": 1})


def test_a_second_damage_does_not_replace_the_first():
    storage = FakeStorage()
    for broken in ("one", "two"):
        storage.items["swapsolve:stars:a"] = broken
        open_documents(storage).save("stars:a", {})
    assert sorted(open_documents(storage).unreadable().values()) == ["one", "two"]


def test_a_newer_save_is_never_touched():
    storage, _ = saved_game()
    for key, text in storage.items.items():
        storage.items[key] = json.dumps({**json.loads(text), "v": versions.VERSION + 1})
    before = dict(storage.items)
    profiles = open_profiles(storage)
    profiles.current.add("wins")
    begin(profiles.current, moves="1")
    assert Trouble.NEWER in profiles.documents.troubles
    assert {key: storage.items[key] for key in before} == before


def test_an_older_save_goes_through_each_migration(monkeypatch):
    storage = FakeStorage()
    open_documents(storage).save("stars:a", {"n": 1})
    first, steps = versions.VERSION, versions.MIGRATIONS
    monkeypatch.setattr(versions, "VERSION", first + 2)
    monkeypatch.setitem(steps, first, lambda name, data: (name, {"n": data["n"] + 1}))
    monkeypatch.setitem(steps, first + 1, lambda name, data: (name, {name: data["n"] * 10}))
    assert open_documents(storage).load("stars:a") == {"stars:a": 20}


def test_a_bug_in_a_game_is_raised_and_the_game_opens_once_it_is_fixed():
    storage, _ = saved_game()
    profiles = open_profiles(storage)
    buggy = Game(PILE.start, lambda left, move: left.oops, PILE.is_over)
    with pytest.raises(AttributeError):
        History.resume(profiles.current.games, buggy, "pile")
    assert not profiles.documents.troubles
    assert resume(open_profiles(storage).current).state == 7


def test_a_game_that_one_version_refuses_opens_in_the_next():
    storage, _ = saved_game()
    strict = Game(lambda deal: 0, PILE.play, PILE.is_over)
    assert History.resume(open_profiles(storage).current.games, strict, "pile") is None
    assert resume(open_profiles(storage).current).state == 7


def test_a_held_write_does_not_overwrite_what_another_tab_stored_since():
    storage, _ = saved_game()
    first, second = open_profiles(storage).current, open_profiles(storage).current
    note = first.shelf(NOTES).add("Plan", "start")
    storage.quota = storage.size
    for text in ("held once", "held twice"):
        first.shelf(NOTES).update(first.shelf(NOTES).get(note.id), text)
        first.add("wins")
        assert not first.documents.all_stored
    storage.quota *= 10
    second.shelf(NOTES).update(note, "stored")
    second.add("wins")
    assert second.documents.all_stored
    first.documents.flush()
    assert {kept.value for kept in second.shelf(NOTES).all()} == {"held twice", "stored"}
    assert second.total("wins") == 8


def test_a_change_to_several_documents_is_stored_whole_or_not_at_all():
    storage, _ = saved_game()
    profile = open_profiles(storage).current
    old = profile.shelf(NOTES).add("Old", "text")
    before = dict(storage.items)
    storage.quota = storage.size + 300

    def change():
        with profile.documents.together():
            profile.shelf(NOTES).remove(old)
            profile.award("course", "1", 1)
            profile.shelf(NOTES).add("New", "x" * 1000)

    with pytest.raises(NoRoom):
        change()
    assert (storage.items, profile.stars("course")) == (before, {})
    assert (profile.documents.all_stored, profile.documents.troubles) == (True, set())


def test_other_sites_keys_are_left_alone():
    storage = FakeStorage({"p:theirs": "not json"})
    begin(open_profiles(storage).current)
    assert [key for key in storage.items if not key.startswith("swapsolve:")] == ["p:theirs"]
