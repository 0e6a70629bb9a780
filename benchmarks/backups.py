"""What a year's work takes in storage, and how saving and loading a backup grow with its size.

    python -m benchmarks.backups [--players 6] [--days 10] [--assignments 20]

Each is measured at that size and at ten times it, in CPython, by CPU time.
"""

import argparse
import time

from swapsolve.storage.backup import doubts, read_backup, restore
from tests.support.saving import export, open_profiles
from tests.support.school_year import RoomyStorage, play_days, played_games, take_in_work


def measure(label: str, players: int, days: int, assignments: int = 0) -> None:
    old, new, played = RoomyStorage(), RoomyStorage(), played_games()
    source, target = open_profiles(old), open_profiles(new)
    play_days(source.current, days, played)
    take_in_work(source.current, assignments)
    for number in range(1, players):
        play_days(source.create(f"Pupil {number}"), days, played)
    start = time.process_time()
    content = export(source)
    saved = time.process_time()
    backup = read_backup(content)
    doubts(backup, target)
    restore(backup, target)
    loaded = time.process_time()
    sizes = f"{len(old.items):,} | {old.size:,} | {len(content):,}"
    times = f"{(saved - start) * 1000:.0f} ms | {(loaded - saved) * 1000:.0f} ms"
    print(f"| {label} | {sizes} | {times} | {new.looked_at:,} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=6)
    parser.add_argument("--days", type=int, default=10)
    parser.add_argument("--assignments", type=int, default=20)
    size = parser.parse_args()
    print("| device | documents | characters stored | file bytes | save | load | keys looked at |")
    print("|---|---|---|---|---|---|---|")
    for players in (size.players, 10 * size.players):
        measure(f"{players} players, {size.days} days each", players, size.days)
    for days in (36, 360):
        measure(f"one player, {days} days", 1, days)
    for assignments in (size.assignments, 10 * size.assignments):
        measure(f"{assignments} assignments of 30 hand-ins", 1, 0, assignments)


if __name__ == "__main__":
    main()
