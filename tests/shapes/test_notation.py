import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.deal import Goal, read_deal, write_deal
from swapsolve.shapes.rules.lemmas import read_lemma
from swapsolve.shapes.rules.names import card_name
from swapsolve.shapes.rules.notation import (
    read_board,
    read_equations,
    read_row,
    write_board,
    write_equations,
)


@pytest.mark.parametrize("text", ["SCT", "sct", " S C T\r\n", "S,C,T", "\ufeffSCT", "ＳＣＴ"])
def test_ordinary_spellings_of_a_row(text):
    assert read_row(text) == "SCT"


@pytest.mark.parametrize(
    "text",
    [
        "SC=S,CS=C",
        "sc = s; cs = c",
        "SC=S CS=C",
        "S C = S\r\nC S = C\r\n",
        "ＳＣ＝Ｓ，ＣＳ＝Ｃ",
        "SC=S,CS=C,SC=S,",
    ],
)
def test_ordinary_spellings_of_equations(text):
    assert read_equations(text) == (Equation("SC", "S"), Equation("CS", "C"))


@pytest.mark.parametrize("text", ["SCTD", "rSbCgT", "..S/TTC", "SCT/", ".rS/bCgD"])
def test_a_board_is_written_as_it_was_read(text):
    assert write_board(read_board(text)) == text


def test_coloured_cards_take_one_character_each():
    assert [str(card_name(card)) for card in read_row("rS BC")] == ["red square", "blue circle"]
    assert write_equations(read_equations("RB=G, T=CS")) == "rb=g,T=CS"


@pytest.mark.parametrize(
    ("reader", "text", "cause"),
    [
        (read_board, "", "no cards"),
        (read_board, "SXC", "“X” is not a shape"),
        (read_board, "S" * 41, "40 cards at most"),
        (read_board, "S" * 10**6, "too long"),
        (read_board, "rSC", "every card a colour"),
        (read_board, "rSb", "needs a shape after it"),
        (read_board, "rgS", "needs a shape after it"),
        (read_board, "SC/T", "equally long"),
        (read_board, "SC/.T", "bottom right"),
        (read_board, "../..", "no cards"),
        (read_board, "SSSSSSS/SSSSSSS", "6 by 6"),
        (read_equations, "SC", "one = sign"),
        (read_equations, "SC=S=T", "one = sign"),
        (read_equations, "SC=", "1 to 3 shapes"),
        (read_equations, "SCTS=S", "1 to 3 shapes"),
        (read_equations, "SC=SC", "change nothing"),
        (read_equations, "rSbC=gT", "only shapes"),
    ],
)
def test_bad_text_is_refused_with_its_cause(reader, text, cause):
    with pytest.raises(Refusal, match=cause):
        reader(text)


def test_a_deal_is_written_as_it_was_read():
    fields = {"row": "rSbC/gTgT", "equations": "T=CS,rb=g", "match": "either", "goal": "few"}
    deal = read_deal(fields)
    assert (deal.match, deal.goal, deal.is_rectangle) == (Match.EITHER, Goal.FEW, True)
    assert write_deal(deal) == fields


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"equations": "SC=S"}, "row of cards is missing"),
        ({"row": "SC"}, "equations are missing"),
        ({"row": 7, "equations": ""}, "damaged"),
        ({"row": "SC", "equations": "rb=g"}, "needs coloured cards"),
        ({"row": "rSbC", "equations": "SCC=S"}, "a pair for one card"),
        ({"row": "SC", "equations": "SC=S", "goal": "fast"}, "steps, draw or few"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(fields, cause):
    with pytest.raises(Refusal, match=cause):
        read_deal(fields)


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.text("STCDstrgbRß=,./ \nſ\ud800", max_size=14) | st.text(max_size=6))
def test_any_text_is_refused_or_survives_being_written(text):
    for reader, writer in [
        (read_board, write_board),
        (read_equations, write_equations),
        (read_lemma, lambda lemma: "=".join(lemma.rows)),
    ]:
        try:
            value = reader(text)
        except Refusal:
            continue
        assert reader(writer(value)) == value
