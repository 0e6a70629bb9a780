from itertools import count

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.storage.games import PAST_GAMES_CHARACTERS
from swapsolve.storage.record import DRAFT, Note
from tests.support.fake_device import START, FakeStorage
from tests.support.saving import begin, open_profiles, resume


def test_every_move_and_undo_survives_a_reload():
    storage = FakeStorage()
    game = begin(open_profiles(storage).current, moves="123")
    game.undo()
    game.set_note(DRAFT, ["2+"])
    again = resume(open_profiles(storage).current)
    assert (again.states, again.note(DRAFT)) == ([10, 9, 7], ["2+"])
    again.redo()
    assert again.state == 4


def test_restart_can_be_redone_until_another_move_is_played():
    game = begin(open_profiles().current, moves="12")
    game.restart()
    assert (game.state, game.can_undo, game.can_redo) == (10, False, True)
    game.play("5")
    assert (game.moves, game.can_redo) == (["5"], False)


def test_a_refused_move_changes_nothing_and_is_counted():
    profile = open_profiles().current
    with pytest.raises(Refusal, match="Too many"):
        begin(profile, pile=2).play("3")
    assert (resume(profile).state, resume(profile).record.mistakes) == (2, {"greedy": 1})


def test_new_game_can_be_undone():
    profile = open_profiles().current
    begin(profile, moves="4")
    assert begin(profile, pile=99).bring_back_replaced()
    assert resume(profile).state == 6


def test_a_win_counts_once_across_reloads():
    profile = open_profiles().current
    assert [begin(profile).once("win"), resume(profile).once("win")] == [True, False]


def test_the_newest_game_is_resumed_though_the_clock_went_back():
    times = iter(range(int(START), 0, -1000))
    profile = open_profiles(now=lambda: next(times)).current
    begin(profile, moves="1")
    begin(profile, pile=50, moves="1")
    assert resume(profile).state == 49


def test_two_tabs_that_play_on_from_one_game_both_keep_their_moves():
    storage = FakeStorage()
    first = begin(open_profiles(storage).current, moves="1")
    second = resume(open_profiles(storage).current)
    first.play("2")
    assert second.outdated
    second.play("3")
    kept = [game.moves for game in open_profiles(storage).current.games.latest()]
    assert kept == [["1", "3"], ["1", "2"]]


def test_a_tab_that_only_looks_does_not_put_the_other_behind():
    storage = FakeStorage()
    first = begin(open_profiles(storage).current, moves="1")
    resume(open_profiles(storage).current).count_hint()
    assert not first.outdated
    first.play("2")
    [game] = open_profiles(storage).current.games.latest()
    assert (game.moves, game.hints) == (["1", "2"], 1)


def test_two_tabs_add_to_the_same_totals_and_stars():
    storage = FakeStorage()
    first, second = open_profiles(storage).current, open_profiles(storage).current
    for tab, bits in ((first, 1), (second, 4), (first, 1)):
        tab.add("wins")
        tab.award("course", "7", bits)
    assert (second.total("wins"), second.stars("course")) == (3, {"7": 5})


def test_old_replays_go_but_an_old_unfinished_game_stays():
    storage, clock = FakeStorage(), iter(range(int(START), 2 * int(START)))
    profile = open_profiles(storage, lambda: next(clock)).current
    begin(profile, slot="match", moves="1")
    for day in range(120):
        game = begin(profile, pile=3, slot=f"daily/{day}", moves="3" if day % 2 else "1")
        game.set_note(Note("padding", ""), "x" * 1000)
    assert resume(profile, "match").state == 9
    assert resume(profile, "daily/1") is None
    assert resume(profile, "daily/119").state == 0
    assert storage.size < 1.5 * PAST_GAMES_CHARACTERS


def test_a_tab_is_behind_once_another_has_written_in_the_draft():
    storage = FakeStorage()
    first = begin(open_profiles(storage).current, moves="1")
    second = resume(open_profiles(storage).current)
    second.set_note(Note("clock", 0), 3)
    assert not first.outdated
    second.set_note(DRAFT, ["2+3"])
    assert (first.outdated, second.outdated) == (True, False)


def test_two_tabs_keep_each_others_mistakes():
    storage = FakeStorage()
    first = begin(open_profiles(storage).current)
    resume(open_profiles(storage).current).count_mistake("greedy")
    first.play("1")
    assert resume(open_profiles(storage).current).record.mistakes == {"greedy": 1}


def test_an_unfinished_game_stays_when_a_finished_one_is_put_in_front_of_it():
    clock = count(START)
    profile = open_profiles(now=lambda: next(clock)).current
    finished = begin(profile, pile=1, moves="1")
    unfinished = begin(profile, moves="1")
    profile.games.bring_to_front(finished.record)
    begin(profile, pile=0, slot="daily/1").set_note(
        Note("padding", ""), "x" * PAST_GAMES_CHARACTERS
    )
    begin(profile, slot="daily/2")
    assert [game.id for game in profile.games.latest("pile")] == [unfinished.record.id]


def test_a_note_does_not_bring_a_forgotten_game_to_the_front():
    clock = count(START)
    profile = open_profiles(now=lambda: next(clock)).current
    forgotten, in_play = begin(profile, moves="1"), begin(profile, moves="2")
    forgotten.set_note(Note("clock", 0), 5)
    assert resume(profile).record.id == in_play.record.id
    assert profile.games.latest()[1].notes == {"clock": 5}
