from random import Random

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.equations.match.game import deal_with_roll
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.rulesets import MIDDLE, PLUS_MINUS
from swapsolve.equations.solver import slices
from swapsolve.equations.solver.answer import OUT_OF_TIME
from swapsolve.play.equations.replay import Replay
from tests.support.driver import Driver
from tests.support.match_table import table_with
from tests.support.scenes import SCENES

ROLL = "13+24-53+61-"
SLIPS = ("goal0 5", "require1 3", "permit0 2", "forbid1 9")


def reviewing(*moves, rules=PLUS_MINUS, roll=ROLL):
    deal = deal_with_roll(Setup(rules, (Seat("Ada"), Seat("Bo")), shakes=2), roll)
    app = table_with(deal, *moves)
    app.open("#/equations/review")
    return app


def test_arrow_keys_step_through_the_marks_and_a_reload_keeps_the_place():
    app = reviewing(*SLIPS, "now0", "write0 2+4-3")
    assert "Ada set the Goal" in app.text
    assert "Safe." in app.text
    assert not app.select("[data-zone=required] [data-face]")
    app.press("ArrowRight")
    assert "Bo moved 2 to Required" in app.text
    app.tap("Next slip")
    app.reload()
    assert "Allowed a Now" in app.text
    assert "Bo missed a chance to call Now" in app.text
    assert len(app.select(".piece.lit")) == 3
    app.press("ArrowLeft")
    assert "Turn 2 of 4" in app.text


def test_a_wrong_solution_is_worked_out_beside_a_right_one():
    app = reviewing(*SLIPS, "now0", "write0 2+4-3")
    app.press("End")
    assert [line.text for line in app.select(".working li strong")] == ["2+4 = 6", "6−3 = 3"]
    assert "There was a Solution" in app.text


def test_a_false_now_is_told_that_there_was_none():
    app = reviewing(*SLIPS[:2], "now0", "write0")
    app.press("End")
    assert "There was no Solution for a Now" in app.text
    assert [mark["class"][1] for mark in app.select("#track .review-mark")] == [
        *["remark-good"] * 2,
        "remark-bad",
    ]


def test_the_list_of_turns_leads_to_each():
    app = reviewing(*SLIPS, "now0", "write0 2+3")
    app.tap("All turns")
    app.do("choose_turn", 3)
    assert "Turn 4 of 4" in app.text


def test_an_objection_to_no_goal_has_only_its_ending():
    picks = ("pick0 sideways", "pick1 factorial", "pick1 average")
    objection = ("nogoal0", "against1", "write1 2x3=6")
    app = reviewing(*picks, *objection, rules=MIDDLE, roll="0123+-0123x/456*x-789√+/")
    assert "Bo objected to No Goal" in app.text
    assert "2×3 = 6" in app.text


def test_a_shake_in_play_is_not_given_away():
    assert "nothing to review" in reviewing(*SLIPS).text
    app = reviewing(*SLIPS, "now0", "write0 2+3", f"roll {ROLL}", "goal1 4")
    assert "Review shake 1" in app.text


@pytest.mark.parametrize("query", ["shake=2", "turn=0", "turn=x"])
def test_a_link_to_a_missing_shake_or_turn_is_refused(query):
    app = reviewing(*SLIPS, "now0", "write0 2+3")
    app.open(f"#/equations/review?{query}")
    assert f"no “{query}” to review" in app.text


def test_the_variations_are_named():
    app = Driver(SCENES["review-league"][0])
    assert "base: 8" in app.one("#in-force").text


def test_a_turn_that_is_not_known_is_worked_on_while_the_review_is_read(monkeypatch):
    solve, asked = slices.solve_further, []

    def slowly(position, challenge, seconds):
        asked.append((position, challenge))
        return solve(position, challenge, 5) if asked.count(asked[-1]) > 3 else OUT_OF_TIME

    monkeypatch.setattr(slices, "solve_further", slowly)
    app = reviewing(*SLIPS, "now0", "write0")
    assert app.screen.game.review.is_settled
    assert not app.select("#track .remark-plain")


def shared_link(app):
    app.tap("#share")
    assert "names" in app.one("#link-holds").text
    return "#" + app.one("#share-link").text.partition("#")[2]


def test_a_shared_match_opens_as_a_review_elsewhere_and_saves_nothing():
    link = shared_link(reviewing(*SLIPS, "now0", "write0 2+3", f"roll {ROLL}", "goal1 4"))
    other = Driver(link)
    other.tap("#slip")
    other.reload()
    assert "Bo missed a chance to call Now" in other.text
    assert not other.profile.games.latest()
    assert Replay.from_code(link.partition("=")[2]).moves[-1].endswith("2+3")


def test_nobody_in_a_shared_match_is_called_you():
    deal = deal_with_roll(Setup(PLUS_MINUS, (Seat(), Seat(level=1))), ROLL)
    code = Replay(deal, [*SLIPS, "now0", "write0"]).code()
    assert "Player 1 set the Goal" in Driver(link_to("equations/review", match=code)).text


def test_a_link_that_cannot_be_read_says_why_and_changes_nothing():
    app = reviewing(*SLIPS, "now0", "write0 2+3")
    code = shared_link(app).partition("=")[2]
    deal, moves = Replay.from_code(code)
    before = [(game.id, game.moves) for game in app.profile.games.latest()]
    for bad, cause in (
        *((text, "cut off or damaged") for text in ("", code[:-9], code[1:], "é", "AAAA")),
        (Replay(deal, [*moves[:1], "now0"]).code(), "cannot be played through"),
        (Replay({}, []).code(), "cannot be played through"),
        (Replay(deal, moves[:2]).code(), "nothing to review"),
    ):
        app.open(f"#/equations/review?match={bad}")
        assert cause in app.text
    assert [(game.id, game.moves) for game in app.profile.games.latest()] == before


def test_a_match_too_long_for_a_link_says_so():
    with pytest.raises(Refusal, match="too long to fit"):
        Replay({}, [Random(0).randbytes(8000).hex()]).code()


def test_playing_from_a_turn_leaves_the_match_and_the_totals_alone():
    app = reviewing(*SLIPS, "now0", "write0 2+4-3", f"roll {ROLL}", "goal1 4")
    totals = dict(app.profile.totals.all())
    app.tap("#slip")
    app.do("play_from_here")
    app.reload()
    game = app.screen.game
    assert len(game.state.shake.placements) == 2
    assert not game.can_undo
    for move in ("now1", "write1 2+3"):
        app.app.run(lambda move=move: game.play(move))
    assert game.is_over
    app.tap('[href$="review?of=again&shake=1"]')
    app.press("End")
    assert "Bo called Now" in app.text
    assert app.profile.totals.all() == totals
    app.open("#/equations")
    assert app.screen.game.state.shake.goal == "4"


def test_playing_on_needs_a_review_first():
    assert "choose a turn" in Driver("#/equations/again").text
