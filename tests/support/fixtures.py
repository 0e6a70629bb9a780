"""What each version of the save format really wrote. These files are never edited."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"


def saved_storage(version):
    return json.loads((FIXTURES / f"storage-{version}.json").read_text("utf-8"))


def saved_backup(version):
    return (FIXTURES / f"backup-{version}.json").read_bytes()
