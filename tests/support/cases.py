"""The reference cases in tests/cases. Its README says where each right value came from."""

import json
from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"


def shared_cases(name):
    return json.loads((CASES / f"{name}.json").read_text("utf-8"))
