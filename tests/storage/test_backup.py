import json
from itertools import permutations

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.storage.backup import doubts, read_backup, restore
from swapsolve.storage.documents import NoRoom
from swapsolve.storage.profile import Setting
from swapsolve.storage.profiles import MOST_PROFILES
from tests.support.fake_device import START, FakeStorage
from tests.support.saving import NOTES, SETS, begin, carry, export, open_profiles, resume

LEVEL = Setting("level", 1, progress=lambda level: level)
THEME = Setting("theme", "")


def notes_of(profile):
    return {name: kept.value for name, kept in profile.shelf(NOTES).by_name().items()}


def with_ada(storage=None):
    profiles = open_profiles(storage)
    profiles.rename(profiles.current, "Ada", "owl")
    ada = profiles.current
    ada.add("wins", 2)
    ada.award("course", "1", 1)
    ada.shelf(NOTES).put("mine", "SC=S", "Mine")
    ada.set_setting(THEME, "dark")
    begin(ada, moves="1")
    return profiles


def test_two_devices_merge_and_neither_loses_anything():
    school, home = with_ada(), open_profiles(now=lambda: START + 100)
    [at_home] = restore(read_backup(export(school)), home).owners
    for ada, bits, move, cards in ((school.current, 2, "2", "TT=T"), (at_home, 4, "3", "CC=C")):
        ada.add("wins", bits)
        ada.award("course", "1", bits)
        ada.shelf(NOTES).update(ada.shelf(NOTES).get("mine"), cards)
        resume(ada).play(move)
    at_home.set_setting(THEME, "light")

    for _ in range(2):
        restore(read_backup(export(school)), home)
        assert (at_home.total("wins"), at_home.stars("course")) == (8, {"1": 7})
        assert notes_of(at_home) == {"Mine": "CC=C", "Mine (2)": "TT=T"}
        assert sorted(game.moves for game in at_home.games.latest()) == [["1", "2"], ["1", "3"]]
        assert at_home.setting(THEME) == "light"


def play_for_points(profiles, moves):
    history = resume(profiles.current)
    for move in moves:
        history.play(move)
        history.count_as({"points": 10 - history.state, "matches": int(not history.state)})


@pytest.mark.parametrize(
    ("lines", "points", "matches"),
    [
        (["8", "8"], 10, 1),
        (["8", "44"], 10, 1),
        (["4", "44"], 10, 1),
        (["", "8"], 10, 1),
        (["8", ""], 10, 1),
        (["1", "3"], 5, 0),
        (["8", "17", "26"], 10, 1),
    ],
)
def test_a_game_that_is_played_on_apart_counts_once(lines, points, matches):
    first, *others = devices = [open_profiles() for _line in lines]
    begin(first.current)
    play_for_points(first, "2")
    for other in others:
        carry(first, other)
    for device, moves in zip(devices, lines, strict=True):
        resume(device.current).count_hint()
        play_for_points(device, moves)
    for source, target in 2 * list(permutations(devices, 2)):
        carry(source, target)
    for device in devices:
        assert device.current.total("points") == points
        assert device.current.total("matches") == matches


def test_an_old_backup_does_not_take_a_game_back():
    profiles = with_ada()
    old = export(profiles)
    resume(profiles.current).play("2")
    restore(read_backup(old), profiles)
    assert [game.moves for game in profiles.current.games.latest()] == [["1", "2"]]


def test_a_namesake_is_asked_about_and_is_never_joined_unasked():
    here, there = with_ada(), with_ada()
    ada = there.current
    there.create("Ben")
    backup = read_backup(export(there))
    asked = {saved: [one.id for one in likely] for saved, likely in doubts(backup, here).items()}
    assert asked == {ada.id: [here.current.id]}
    restore(backup, here)
    wins = {profile.name: profile.total("wins") for profile in here.active()}
    assert wins == {"Ada": 2, "Ada (2)": 2, "Ben": 0}
    assert not doubts(backup, here)
    restore(read_backup(export(here)), there)
    assert ada.name == "Ada"


def test_a_corrected_copy_replaces_the_stale_one_whichever_way_it_travels():
    school, home = with_ada(), open_profiles(now=lambda: START - 100)
    carry(school, home)
    stale = export(school)
    shelf = home.current.shelf(NOTES)
    shelf.update(shelf.get("mine"), "TT=T", name="Renamed")
    assert carry(home, school).changed_apart == []
    restore(read_backup(stale), home)
    assert notes_of(school.current) == notes_of(home.current) == {"Renamed": "TT=T"}


def twins():
    school, home = with_ada(), open_profiles(now=lambda: START + 100)
    carry(school, home)
    for device, text in ((school, "school"), (home, "home")):
        shelf = device.current.shelf(NOTES)
        shelf.update(shelf.get("mine"), text)
    assert carry(home, school).changed_apart == ["Mine"]
    return school, home


def test_copies_that_were_changed_apart_are_edited_apart():
    school, home = twins()
    shelf = school.current.shelf(NOTES)
    ids = [kept.id for kept in shelf.all() if kept.has_twin]
    for thing_id in (*ids, *reversed(ids), *ids):
        shelf.update(shelf.get(thing_id), shelf.get(thing_id).value + "!")
    assert [shelf.get(thing_id).value for thing_id in ids] == ["home!!!", "school!!!"]
    carry(school, home)
    assert sorted(notes_of(home.current).values()) == ["home!!!", "school!!!"]


def test_deleting_one_of_two_copies_settles_it_and_can_be_undone():
    school, home = twins()
    shelf = school.current.shelf(NOTES)
    unwanted = shelf.get("mine")
    shelf.remove(unwanted)
    carry(home, school)
    assert notes_of(school.current) == {"Mine": "school"}
    shelf.save(unwanted)
    assert sorted(notes_of(school.current).values()) == ["home", "school"]


def test_a_kind_with_its_own_join_stays_one_thing_and_can_lose_a_part_afterwards():
    school, home = with_ada(), open_profiles()
    carry(school, home)
    for device, item in ((school, 1), (home, 2)):
        device.current.shelf(SETS).put("marks", {item}, "Marks")
    carry(home, school)
    shelf = school.current.shelf(SETS)
    [both] = shelf.all()
    assert both.value == {1, 2}
    shelf.update(both, {1})
    carry(home, school)
    assert [kept.value for kept in shelf.all()] == [{1}]


def test_a_backup_brings_back_what_was_deleted():
    profiles = with_ada()
    backup, shelf = export(profiles), profiles.current.shelf(NOTES)
    shelf.remove(shelf.get("mine"))
    restore(read_backup(backup), profiles)
    assert notes_of(profiles.current) == {"Mine": "SC=S"}


def test_a_level_survives_a_later_start_elsewhere_but_can_still_fall():
    old, new = with_ada(), open_profiles(now=lambda: START + 100)
    old.current.set_setting(LEVEL, 5)
    new.current.set_setting(LEVEL, 1)
    same_as = {old.current.id: new.current.id}
    carry(old, new, same_as)
    assert new.current.setting(LEVEL) == 5
    new.current.set_setting(LEVEL, 4)
    carry(old, new, same_as)
    assert new.current.setting(LEVEL) == 4


def test_a_backup_that_half_fits_changes_nothing():
    source, storage = with_ada(), FakeStorage()
    source.create("Ben").add("wins")
    here = open_profiles(storage)
    before, player = dict(storage.items), here.current
    storage.quota = storage.size + len(export(source)) // 2
    with pytest.raises(NoRoom):
        carry(source, here)
    assert (storage.items, here.current) == (before, player)
    assert [profile.id for profile in here.everyone()] == [player.id]


def test_wins_after_erasing_and_loading_an_old_backup_are_not_swallowed():
    profiles = with_ada()
    ada, old = profiles.current, export(profiles)
    ada.add("wins", 3)
    later = export(profiles)
    profiles.erase(ada)
    restore(read_backup(old), profiles)
    ada.add("wins")
    restore(read_backup(later), profiles)
    assert ada.total("wins") == 6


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
        (lambda good: good.replace(b'"v":2', b'"v":99'), "newer"),
        (lambda good: good.replace(b'"1":1', b'"1":"x"'), "damaged"),
        (lambda good: good.replace(b'"totals"', b'"extras"'), "not known"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(spoil, cause):
    with pytest.raises(Refusal, match=cause):
        read_backup(spoil(export(with_ada())))


def test_progress_held_only_in_memory_is_in_the_backup():
    profiles = open_profiles(FakeStorage(quota=0))
    begin(profiles.current, moves="4")
    [copy] = restore(read_backup(export(profiles)), open_profiles()).owners
    assert resume(copy).state == 6


@pytest.mark.parametrize("name", ["stars:daily", "game:pile:abc", "kept:decks:", "extras"])
def test_damage_that_nothing_has_read_yet_does_not_spoil_a_backup(name):
    storage = FakeStorage()
    profiles = with_ada(storage)
    storage.items[f"swapsolve:{profiles.current.prefix}{name}"] = '{"v":2,"data":{"1":"x"}}'
    [copy] = restore(read_backup(export(profiles)), open_profiles()).owners
    assert (copy.total("wins"), resume(copy).state) == (2, 9)


def test_a_game_played_on_elsewhere_keeps_the_hints_taken_here():
    school, home = with_ada(), open_profiles(now=lambda: START + 100)
    [at_home] = restore(read_backup(export(school)), home).owners
    resume(school.current).count_hint()
    resume(at_home).play("2")
    restore(read_backup(export(home)), school)
    assert [(game.moves, game.hints) for game in school.current.games.latest()] == [(["1", "2"], 1)]


def test_a_game_played_on_elsewhere_is_taken_though_that_clock_is_behind():
    school, home = with_ada(), open_profiles(now=lambda: START - 100)
    [at_home] = restore(read_backup(export(school)), home).owners
    resume(at_home).play("2")
    for _ in range(3):
        resume(school.current).count_hint()
    restore(read_backup(export(home)), school)
    assert [game.moves for game in school.current.games.latest()] == [["1", "2"]]


@pytest.mark.parametrize(("moves_here", "in_play"), [("", ["1"]), ("3", ["3"])])
def test_a_game_that_was_only_dealt_does_not_hide_one_that_arrives(moves_here, in_play):
    here = open_profiles(now=lambda: START + 100)
    here.rename(here.current, "Ada", "owl")
    begin(here.current, moves=moves_here)
    there = with_ada()
    carry(there, here, {there.current.id: here.current.id})
    assert resume(here.current).moves == in_play


def test_a_game_that_was_only_dealt_elsewhere_does_not_hide_the_one_here():
    here, there = with_ada(), open_profiles(now=lambda: START + 100)
    there.rename(there.current, "Ada", "owl")
    begin(there.current)
    for _ in range(2):
        carry(there, here, {there.current.id: here.current.id})
        assert resume(here.current).moves == ["1"]


def test_a_player_who_is_brought_back_does_not_take_a_newcomers_name():
    profiles = with_ada()
    ada = profiles.current
    profiles.delete(ada)
    profiles.create("Ada")
    profiles.restore(ada)
    assert ada.name == "Ada (2)"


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
