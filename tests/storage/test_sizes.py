"""A year's work has room, and a backup's cost grows with its size."""

import pytest

from swapsolve.storage.backup import read_backup, restore
from tests.support.fake_device import QUOTA
from tests.support.saving import export, open_profiles
from tests.support.school_year import (
    CLASSES,
    WEEKS,
    RoomyStorage,
    play_days,
    played_games,
    take_in_work,
)


def test_five_classes_weekly_hand_ins_for_a_year_fit_the_smallest_quota_and_a_backup():
    storage, sample = RoomyStorage(), 4
    profiles = open_profiles(storage)
    take_in_work(profiles.current, sample)
    for size in (storage.size, len(export(profiles))):
        assert size * CLASSES * WEEKS / sample < 0.8 * QUOTA
    copy = open_profiles()
    restore(read_backup(export(profiles)), copy)
    assert export(copy) == export(profiles)


@pytest.mark.slow
def test_ten_times_the_players_take_ten_times_the_work_to_back_up_and_load():
    def work(players):
        old, new, played = RoomyStorage(), RoomyStorage(), played_games()
        profiles = open_profiles(old)
        for number in range(players):
            play_days(profiles.create(f"Pupil {number}"), 3, played)
        old.looked_at = 0
        restore(read_backup(export(profiles)), open_profiles(new))
        return old.looked_at + new.looked_at

    assert work(50) < 11 * work(5)
