from itertools import count

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.storage.documents import Trouble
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
    new = begin(profile, pile=99).record
    profile.games.bring_to_front(profile.games.get(new.slot, new.replaced))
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


def many_games(storage):
    clock = count(START)
    profile = open_profiles(storage, lambda: next(clock)).current
    begin(profile, moves="1")
    for day in range(100):
        begin(profile, pile=3, slot=f"pile-daily/{day}", moves="3")
        begin(profile, pile=3, moves="3").set_note(Note("padding", ""), "x" * 1000)
    return profile


def test_replays_go_only_when_storage_is_full_and_then_only_the_oldest_of_free_play():
    storage = FakeStorage()
    profile = many_games(storage)
    before = profile.games.latest()
    assert (len(before), profile.documents.troubles) == (201, set())
    storage.quota = storage.size
    profile.award("course", "1", 1)
    assert profile.documents.all_stored
    after = profile.games.latest()
    gone = [game for game in before if game not in after]
    replays = [game for game in before if game.slot == "pile" and game.over]
    assert 0 < len(gone) < 30
    assert gone == replays[-len(gone) :]
    assert profile.documents.troubles == {Trouble.PRUNED}


def test_play_neither_lists_nor_reads_the_past_games(monkeypatch):
    storage = FakeStorage()
    many_games(storage)
    profile = open_profiles(storage).current
    read, get = set(), storage.get
    monkeypatch.setattr(storage, "get", lambda key: read.add(key) or get(key))
    monkeypatch.setattr(storage, "keys", lambda: pytest.fail("every key was listed"))
    resume(profile).undo()
    game = begin(profile, moves="12")
    game.count_as({"wins": 1})
    profile.games.bring_to_front(profile.games.get(game.record.slot, game.record.replaced))
    assert len(read) < 8
    profile.games.unfinished()
    assert len(read) < 40


def test_a_game_at_a_table_is_offered_however_many_puzzles_came_after():
    profile = open_profiles().current
    waiting = begin(profile, moves="1")
    for day in range(40):
        begin(profile, pile=3, slot=f"pile-daily/{day}", moves="3")
    assert [game.id for game in profile.games.unfinished()] == [waiting.record.id]
    assert resume(profile, "pile-daily/0").state == 0


def test_totals_follow_an_undo_across_reloads():
    storage = FakeStorage()
    begin(open_profiles(storage).current).count_as({"points": 6, "losses": 1})
    profile = open_profiles(storage).current
    for _ in range(2):
        resume(profile).count_as({"points": 10, "wins": 1})
    assert profile.totals.all() == {"points": 10, "losses": 0, "wins": 1}


def test_two_tabs_that_state_one_games_worth_count_it_once():
    storage = FakeStorage()
    first = begin(open_profiles(storage).current)
    profile = open_profiles(storage).current
    second = resume(profile)
    for game in (first, second):
        game.count_as({"wins": 1})
    assert profile.total("wins") == 1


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


def test_a_note_does_not_bring_a_forgotten_game_to_the_front():
    clock = count(START)
    profile = open_profiles(now=lambda: next(clock)).current
    forgotten, in_play = begin(profile, moves="1"), begin(profile, moves="2")
    forgotten.set_note(Note("clock", 0), 5)
    assert resume(profile).record.id == in_play.record.id
    assert profile.games.latest()[1].notes == {"clock": 5}
