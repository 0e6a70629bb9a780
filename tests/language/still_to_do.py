"""The folders, and the groups of scenes, whose words do not all pass through the catalogue yet.

Their tests are expected to fail. `--runxfail` shows what is left in each.
"""

from fnmatch import fnmatch

import pytest

#: Spaced out, so that two changes which each take out a line do not conflict.
STILL_TO_DO = """












web/classroom


















web/shapes*









scenes/shapes

scenes/shell

"""


def unless_to_do(name):
    is_to_do = any(fnmatch(name, pattern) for pattern in STILL_TO_DO.split())
    return pytest.mark.xfail(is_to_do, reason="not yet marked", raises=pytest.fail.Exception)
