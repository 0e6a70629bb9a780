import json

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.storage.backup import read_backup, restore, write_backup
from swapsolve.storage.profiles import MOST_PROFILES
from tests.support.fake_device import START, FakeStorage
from tests.support.saving import begin, open_profiles, resume


def export(profiles):
    return write_backup(profiles.around.vault, profiles.active()).encode()


def with_ada():
    profiles = open_profiles()
    profiles.describe(profiles.current, "Ada", "owl")
    ada = profiles.current
    ada.add("wins", 2)
    ada.award("course", "1", 1)
    ada.shelf("decks").put("Mine", {"cards": "SC=S"})
    ada.set_setting("theme", "dark")
    begin(ada, moves="1")
    return profiles


def test_two_devices_merge_and_neither_loses_anything():
    school, home = with_ada(), open_profiles()
    [at_home] = restore(read_backup(export(school)), home)
    for ada, bits, move, cards in ((school.current, 2, "2", "TT=T"), (at_home, 4, "3", "CC=C")):
        ada.add("wins", bits)
        ada.award("course", "1", bits)
        ada.shelf("decks").put("Mine", {"cards": cards})
        resume(ada).play(move)
    at_home.set_setting("theme", "light")

    for _ in range(2):
        restore(read_backup(export(school)), home)
        assert (at_home.total("wins"), at_home.stars("course")) == (8, {"1": 7})
        assert at_home.shelf("decks").all(dict) == {
            "Mine": {"cards": "CC=C"},
            "Mine (2)": {"cards": "TT=T"},
        }
        assert sorted(game.moves for game in at_home.games.latest()) == [["1", "2"], ["1", "3"]]
        assert at_home.setting("theme", "") == "light"


def test_an_old_backup_does_not_take_a_game_back():
    profiles = with_ada()
    old = export(profiles)
    resume(profiles.current).play("2")
    restore(read_backup(old), profiles)
    assert [game.moves for game in profiles.current.games.latest()] == [["1", "2"]]


@pytest.mark.parametrize(
    ("picture", "names"), [("owl", ["Ada"]), ("frog", ["Ada", "Ada (2)"])], ids=["same", "namesake"]
)
def test_the_same_name_is_the_same_child_only_with_the_same_picture(picture, names):
    here = open_profiles()
    here.describe(here.current, "Ada", picture)
    restore(read_backup(export(with_ada())), here)
    assert [profile.badge.name for profile in here.active()] == names


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_by_an_editor_reads_the_same(encoding):
    clean = export(with_ada())
    edited = json.dumps(json.loads(clean), indent=2).replace("\n", "\r\n").encode(encoding)
    assert read_backup(edited) == read_backup(clean)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: b"", "empty"),
        (lambda good: b"\x89PNG\xff", "not a Swap & Solve backup"),
        (lambda good: b"[1]", "not a Swap & Solve backup"),
        (lambda good: good[:-20], "cut off"),
        (lambda good: good.replace(b'"v":1', b'"v":99'), "newer"),
        (lambda good: good.replace(b'"1":1', b'"1":"x"'), "stars"),
        (lambda good: good.replace(b'"totals"', b'"extras"'), "not known"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, cause):
    with pytest.raises(Refusal, match=cause):
        read_backup(spoil(export(with_ada())))


def test_progress_held_only_in_memory_is_in_the_backup():
    profiles = open_profiles(FakeStorage(quota=0))
    begin(profiles.current, moves="4")
    [copy] = restore(read_backup(export(profiles)), open_profiles())
    assert resume(copy).state == 6


@pytest.mark.parametrize("name", ["stars:daily", "game:pile:abc", "shelf:decks:", "extras"])
def test_damage_that_nothing_has_read_yet_does_not_spoil_a_backup(name):
    profiles = with_ada()
    profiles.around.vault.save(profiles.current.prefix + name, {"1": "x"})
    [copy] = restore(read_backup(export(profiles)), open_profiles())
    assert (copy.total("wins"), resume(copy).state) == (2, 9)


def test_a_game_played_on_elsewhere_keeps_the_hints_taken_here():
    school, home = with_ada(), open_profiles(now=lambda: START + 100)
    [at_home] = restore(read_backup(export(school)), home)
    resume(school.current).count_hint()
    resume(at_home).play("2")
    restore(read_backup(export(home)), school)
    assert [(game.moves, game.hints) for game in school.current.games.latest()] == [(["1", "2"], 1)]


def test_a_game_played_on_elsewhere_is_taken_though_that_clock_is_behind():
    school, home = with_ada(), open_profiles(now=lambda: START - 100)
    [at_home] = restore(read_backup(export(school)), home)
    resume(at_home).play("2")
    for _ in range(3):
        resume(school.current).count_hint()
    restore(read_backup(export(home)), school)
    assert [game.moves for game in school.current.games.latest()] == [["1", "2"]]


@pytest.mark.parametrize(("moves_here", "in_play"), [("", ["1"]), ("3", ["3"])])
def test_a_game_that_was_only_dealt_does_not_hide_one_that_arrives(moves_here, in_play):
    here = open_profiles(now=lambda: START + 100)
    here.describe(here.current, "Ada", "owl")
    begin(here.current, moves=moves_here)
    restore(read_backup(export(with_ada())), here)
    assert resume(here.current).moves == in_play


def test_a_game_that_was_only_dealt_elsewhere_does_not_hide_the_one_here():
    here, there = with_ada(), open_profiles(now=lambda: START + 100)
    there.describe(there.current, "Ada", "owl")
    begin(there.current)
    for _ in range(2):
        restore(read_backup(export(there)), here)
        assert resume(here.current).moves == ["1"]


def test_a_player_who_is_brought_back_does_not_take_a_newcomers_name():
    profiles = with_ada()
    ada = profiles.current
    profiles.delete(ada)
    profiles.create("Ada")
    profiles.restore(ada)
    assert ada.badge.name == "Ada (2)"


def test_a_full_device_moves_to_a_new_one_but_pushes_out_nobodys_progress():
    full, new, used = with_ada(), open_profiles(), open_profiles()
    for number in range(1, MOST_PROFILES):
        full.create(f"Pupil {number}")
    backup = read_backup(export(full))
    restore(backup, new)
    assert (len(new.everyone()), new.current.total("wins")) == (MOST_PROFILES, 2)
    used.current.add("wins")
    with pytest.raises(Refusal, match="more than 60"):
        restore(backup, used)
