"""Every scene passes axe-core in both themes, and fits every size, also with large text.

In Arabic, which runs right to left, and French, which is long, it is checked on a phone.
"""

import pytest

from tests.support.browser import SIZES, Visitor, axe_violations
from tests.support.scenes import SCENES
from tests.support.staging import misfits, set_language, set_text_size, settle, stage, viewport


@pytest.fixture(scope="module")
def shared_visitor(browser, site_url):
    visitor = Visitor(browser, site_url)
    yield visitor, visitor.open()
    visitor.close()


@pytest.mark.parametrize("scene", SCENES)
def test_scene_is_accessible_and_fits(shared_visitor, scene):
    visitor, page = shared_visitor
    visitor.problems.clear()
    stage(page, scene)
    faults = []
    for theme, size in (("light", "laptop"), ("dark", "phone")):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(viewport(size))
        settle(page)
        faults += [f"{theme} {size}: {line}" for line in axe_violations(page)]
    for percent in (200, 100):
        set_text_size(page, percent)
        page.set_viewport_size(viewport("phone"))
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{percent * 0.16:g}px"
        for size in SIZES:
            page.set_viewport_size(viewport(size))
            faults += [f"{size} at {percent}%: {line}" for line in misfits(page)]
    page.set_viewport_size(viewport("phone"))
    for language in ("ar", "fr"):
        set_language(page, language)
        faults += [f"{language}: {line}" for line in axe_violations(page) + misfits(page)]
    assert faults + visitor.problems == []
