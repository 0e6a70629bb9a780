import subprocess
import sys
from pathlib import Path

import htpy as h
import pytest
from markupsafe import Markup

from swapsolve.core.messages import _


def awkward_page():
    said = _("{name} & {card}", name='<"Sam">', card=h.i["circle"])
    named = {"title": said, "data-count": 1, "data-flag": True, "data-off": False, "data-no": None}
    return h.div("#page.a.b", named, aria_label="'&<", data_safe=Markup("&amp;"), data_zero=0)[
        "<b>",
        Markup("<hr>"),
        said,
        [0, 7, None, True, False, (h.br, h.input(value='"', disabled=True))],
        (h.span(class_=["c", {"d": True, "e": False}, None]) for _each in range(2)),
        h.p(class_="")[lambda: "&"],
        h.fragment["<", h.label(for_="x", class_=[])],
    ]


def test_a_page_is_written_just_as_htpy_alone_writes_it():
    from swapsolve.web.ui.board import Piece

    alone = f"import runpy; print(runpy.run_path({str(Path(__file__))!r})['awkward_page']())"
    expected = subprocess.check_output([sys.executable, "-c", alone], text=True)
    assert Piece(awkward_page()).html == expected.strip()


def test_a_child_of_the_wrong_type_is_refused():
    from swapsolve.web.ui.board import Piece

    with pytest.raises(TypeError, match="not a valid child"):
        Piece(h.div[object()])
