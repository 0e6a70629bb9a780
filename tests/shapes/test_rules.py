from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules import decks, rectangle
from swapsolve.shapes.rules.board import cards_on, fits_on, places, rearranged
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.deal import read_deal, write_deal
from swapsolve.shapes.rules.game import begin, make, play, start, write_move
from swapsolve.shapes.rules.lemmas import lemma_from
from swapsolve.shapes.rules.moves import fitting_moves, move_to, moves_for
from swapsolve.shapes.rules.notation import read_board, write_board
from swapsolve.shapes.rules.setup import Setup, Variation, read_setup, write_setup

FIVE = "SC=S,CS=C,TT=T,TC=C,CC=C"


def game(row, equations=FIVE, **more):
    return start({"row": row, "equations": equations, **more})


def follow(state, boards):
    for board in boards.split():
        state = play(state, write_move(move_to(state, read_board(board))))
    return state


def results(state, picked, cards):
    return {write_board(make(state, move).board) for move in moves_for(state, picked, cards)}


def test_the_worked_example():
    state = follow(game("SCTTCSS"), "SCTCSS STCSS SCSS SCS SC S")
    assert (state.is_won, state.score, len(state.boards)) == (True, 6, 7)


def test_a_row_with_no_forward_move_is_won_by_growing():
    state = game("SS")
    assert all(len(move.swap.new) == 2 for move in fitting_moves(state))
    assert follow(state, "SCS SC S").is_won


def test_the_decks_have_one_card_for_each_pair_and_the_expansion_has_the_rest():
    assert len({card.left for card in decks.BASIC}) == len(decks.BASIC) == 9
    assert len(decks.EXPANSION) == 18
    assert len({card.left for card in decks.shape_deck(fourth_shape=True)}) == 16
    assert len(set(decks.shape_deck(expansion=True, fourth_shape=True))) == 64
    assert not any(decks.is_expansion(card.turned) for card in decks.BASIC)
    assert all(decks.is_expansion(card.turned) for card in decks.EXPANSION)


def test_a_card_that_lies_upside_down_is_used_as_it_lies():
    assert Equation("SC", "T").turned == Equation("T", "CS")
    assert results(game("CS", "T=CS"), [0, 1], [0]) == {"T"}
    with pytest.raises(Refusal, match="other way round"):
        moves_for(game("SC", "T=CS"), [0, 1], [0])


@pytest.mark.parametrize(
    ("row", "picked", "kind", "words"),
    [
        ("CS", [0, 1], "order", "needs square then circle; yours are the other way round"),
        ("TC", [0, 1], "shapes", "needs square then circle; you picked triangle then circle"),
        ("TC", [0], "shapes", "or a square; you picked a triangle"),
        ("SCC", [0, 1, 2], "count", "swaps 1 or 2 cards; you picked 3"),
        ("STC", [0, 2], "apart", "next to each other"),
        ("TS/CT", [1, 2], "apart", "next to each other"),
        ("S" * 40, [0], "too-long", "40 cards"),
    ],
)
def test_an_illegal_move_says_why(row, picked, kind, words):
    with pytest.raises(Refusal, match=words) as refused:
        moves_for(game(row, "SC=S"), picked, [0])
    assert refused.value.kind == kind


@pytest.mark.parametrize(
    "move", ["1:SC>S:0", "0:SC>T:0", "0:SC>S:1", "0:SC>S:99", "0v:S>SC:0", "99:S>SC:0", "", "draw"]
)
def test_a_forged_move_is_refused(move):
    with pytest.raises(Refusal):
        play(game("SCT"), move)


def test_nothing_follows_a_win_or_a_claim():
    for state in (play(game("SC"), "0:SC>S:0"), play(game("SC"), "claim")):
        with pytest.raises(Refusal, match="over"):
            play(state, "0:S>SC:0")


def test_cards_close_up_in_a_rectangle():
    state = game("SCT/TTC")
    for move, board in [
        ("0:SC>S:0", ".ST/TTC"),
        ("2v:TC>C:3", "..S/TTC"),
        ("5:C>TC:3", "...S/TTTC"),
    ]:
        state = play(state, move)
        assert write_board(state.board) == board


def test_cards_drop_into_a_row_that_closed():
    assert results(game("TTC/SCS"), [3, 4], [0]) == {".TC/TSS"}


def test_a_rectangle_grows_along_or_down_but_not_past_six():
    assert results(game("TS/TT", "SC=S"), [1], [0]) == {".SC/TTT", ".S/TC/TT"}
    assert results(game("TTTTTS/", "SC=S"), [5], [0]) == {".....S/TTTTTC"}
    with pytest.raises(Refusal, match="6 by 6"):
        moves_for(game("/".join(["SSSSSS"] * 6)), [0], [0])


def test_match_both_takes_the_shape_from_one_card_and_the_colour_from_the_other():
    state = game("rSbCgT", "SC=T,rb=g,gg=r", match="both")
    assert results(state, [0, 1], [0, 1]) == {"gTgT"}
    assert results(state, [2], [0, 1]) == {"rSbCrSbC"}
    with pytest.raises(Refusal, match="needs green then green; you picked red then blue"):
        moves_for(state, [0, 1], [0, 2])


def test_match_either_keeps_the_other_trait_of_the_first_card():
    state = game("rSbCgT", "SC=T,rb=g", match="either")
    assert results(state, [0, 1], [0]) == {"rTgT"}
    assert results(state, [0, 1], [1]) == {"gSgT"}
    assert results(state, [2], [0]) == {f"rSbCgS{colour}C" for colour in "rgb"}
    assert results(state, [2], [1]) == {f"rSbCrTb{shape}" for shape in "TSC"}


def test_draw_allows_only_the_cards_drawn_and_scores_them():
    state = play(game("CS", goal="draw"), "draw")
    with pytest.raises(Refusal):
        play(state, "0:CS>C:1")
    assert play(play(state, "draw"), "0:CS>C:1").score == 2


def test_few_equations_scores_the_different_cards_used():
    assert follow(game("SCCTT", goal="few"), "SCTT STT ST").score == 2


def test_a_lemma_is_one_step_and_uses_the_cards_that_prove_it():
    lemma = lemma_from(follow(game("SS"), "SCS SC S").boards)
    assert lemma.equation == Equation("SS", "S")
    state = follow(play(game("SSS", goal="few"), "keep:SS=SCS=SC=S"), "SS S")
    assert (state.is_won, state.step_count, state.used) == (True, 2, {0, 1})


@pytest.mark.parametrize(
    "state",
    [game("SSS", "SC=S"), game("SSS", goal="draw"), game("SS/SS"), game("SS", FIVE + ",SS=S")],
)
def test_a_lemma_is_refused_where_it_is_unproved_or_not_new(state):
    with pytest.raises(Refusal, match="kept card"):
        play(state, "keep:SS=SCS=SC=S")


def sensible_setups():
    own = (Equation("SC", "T"), Equation("TT", "C"))
    for size, match in product(range(5), Match):
        for chosen in combinations(Variation, size):
            setup = Setup(frozenset(chosen), match=match, own=own)
            if not any(map(setup.clash, chosen)):
                yield setup


@pytest.mark.slow
def test_random_play_keeps_the_rules_under_every_mix_of_variations():
    rng = Random(1)
    for setup in sensible_setups():
        assert read_setup(write_setup(setup)) == setup
        deal = shuffle(setup, rng)
        assert read_deal(write_deal(deal)) == deal
        state = begin(deal)
        while state.pile and state.drawn < 6:
            state = play(state, "draw")
        for _ in range(4):
            moves = [m for m in fitting_moves(state) if fits_on(rearranged(state.board, m.swap))]
            if moves and not state.is_won:
                state = checked_step(state, rng.choice(moves), moves)


def checked_step(state, move, all_moves):
    before, swap = state.board, move.swap
    after = play(state, write_move(move))
    assert Counter(cards_on(after.board) + swap.old) == Counter(cards_on(before) + swap.new)
    assert write_board(after.board) in results(state, places(before, swap), move.cards)
    if state.deal.is_rectangle:
        assert read_board(write_board(after.board)) == after.board
        reached = set(rectangle.neighbours(before, state.deal.equations_of(state.face_up)))
        assert reached == {rearranged(before, each.swap) for each in all_moves}
    elif not after.is_won:
        assert move_to(after, before) is not None
    return after


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ({Variation.DRAW, Variation.FEW}, "keep score"),
        ({Variation.OWN, Variation.EXPANSION}, "instead of the expansion"),
        ({Variation.OWN, Variation.FOURTH_SHAPE}, "diamonds"),
        ({Variation.OWN, Variation.COLOURS}, "a pair for one card"),
    ],
)
def test_a_mix_that_makes_no_sense_is_refused(chosen, reason):
    with pytest.raises(Refusal, match=reason):
        shuffle(Setup(frozenset(chosen), own=(Equation("SCT", "TT"),)), Random(1))
