import pickle
from gettext import NullTranslations

import pytest
from filelock import FileLock

from swapsolve.core.messages import Habits, use_catalogue, use_habits


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        # So the quick tests need no browser, no Node.js and no network.
        if {"site", "playwright"} & set(item.fixturenames):
            item.add_marker("slow")
    if config.getoption("quick"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_catalogue(NullTranslations())
    use_habits(Habits())


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    """The built site: each file's bytes, by its path. The first worker to ask builds it for all."""
    from swapsolve.site.build import build_site

    if not hasattr(request.config, "workerinput"):
        return build_site()
    built = tmp_path_factory.getbasetemp().parent / "site.pickle"
    with FileLock(f"{built}.lock"):
        if not built.exists():
            built.write_bytes(pickle.dumps(build_site()))
        return pickle.loads(built.read_bytes())
