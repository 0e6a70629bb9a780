"""What a redraw may skip, and that a stencil keeps text as text."""

import htpy as h
import pytest

from swapsolve.web.ui.stencils import HOLE, SEAM, Stencil, changed_parts, part, rendered


def page(first="a", second="b", around="", name="second"):
    return rendered(h.div[around, part(h.p("#first")[first]), part(h.p(id=name)[second])])


def test_a_stencil_gives_what_htpy_would():
    fillings = ("<b>&", [h.i["x"], None, (word for word in ("y", "z")), 3])
    filled = Stencil(h.div[h.p[HOLE], HOLE]).filled(*fillings)
    assert filled == "<div><p>&lt;b&gt;&amp;</p><i>x</i>yz3</div>"


def test_text_cannot_make_a_hole_or_a_seam():
    text = f"{HOLE}{SEAM}"
    filled = Stencil(h.p[text, HOLE]).filled(text)
    assert "<!--" not in filled


def test_only_changed_parts_are_morphed():
    assert changed_parts(page(), page(second="c")) == ['<p id="second">c</p>']


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", page()),
        (page(), page(around="news")),
        (page(), page(name="other")),
        (page(around=h.input), page(around=h.input, first="c")),
    ],
)
def test_the_whole_page_is_morphed_when_more_than_parts_may_differ(old, new):
    assert changed_parts(old, new) is None


def test_a_part_with_an_input_is_morphed_though_it_looks_the_same():
    assert len(changed_parts(page(first=h.input), page(first=h.input, second="c"))) == 2
