"""Reference cases kept beside the checkout, in ../shared/cases."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"


def shared_cases(name):
    """The cases of one file, for `parametrize`; one visible skip where the file is absent."""
    path = CASES / f"{name}.json"
    if not path.exists():
        return [
            pytest.param(None, marks=pytest.mark.skip(reason=f"no ../shared/cases/{name}.json"))
        ]
    return json.loads(path.read_text(encoding="utf-8"))
