import pytest
from htpy import b, div, i, input, li, ul

from swapsolve.core.messages import _, listed, ngettext, sentences
from swapsolve.web.ui.actions import Actions, act
from swapsolve.web.ui.board import Board, Patch, Piece, late, patches, piece
from tests.support.driver import address_of


@piece
def card(name, face):
    return li(id=name)[face]


def row(*cards, caption=""):
    return lambda: div("#page")[caption, Piece(ul("#row")[[card(*each) for each in cards]])]


def changes(before, after):
    board = Board()
    return list(patches(board.draw(before), board.draw(after)))


def test_a_page_of_pieces_is_the_html_that_htpy_gives():
    page = Board().draw(row(("a", "<"), ("b", "2")))
    assert page.html == str(div("#page")[ul("#row")[li(id="a")["<"], li(id="b")["2"]]])


def test_an_unchanged_page_needs_no_patch():
    assert changes(row(("a", "1")), row(("a", "1"))) == []


def test_only_the_piece_that_changed_is_patched():
    found = changes(row(("a", "1"), ("b", "2")), row(("a", "1"), ("b", "3")))
    assert found == [Patch("b", '<li id="b">3</li>')]


def test_pieces_that_stay_are_kept_when_their_neighbours_change():
    [patch] = changes(row(("a", "1"), ("b", "2")), row(("c", "3"), ("a", "1")))
    assert patch.html == '<ul id="row"><li id="c">3</li><li id="a" data-kept></li></ul>'


def test_text_cannot_pass_for_a_piece():
    page = Board().draw(row(("a", "1"), caption='<li id="a" data-kept></li>'))
    assert page.html.count("<li") == 1


def test_an_input_is_patched_though_it_looks_the_same():
    def form():
        return div("#page")[card("a", "1"), Piece(div("#box")[input(name="x")])]

    assert [patch.id for patch in changes(form, form)] == ["box"]


def test_what_is_late_waits_for_the_drawing_after_a_hurried_one():
    @late
    def score(points):
        return Piece(b("#score")[points])

    board = Board()

    def shown(points, hurried):
        return board.draw(lambda: score(points), hurried=hurried).html, board.is_behind

    assert shown(1, hurried=True) == ('<b id="score">1</b>', False)
    assert shown(2, hurried=True) == ('<b id="score">1</b>', True)
    assert shown(2, hurried=False) == ('<b id="score">2</b>', False)
    assert shown(2, hurried=True) == ('<b id="score">2</b>', False)
    board.draw(lambda: None)
    assert shown(3, hurried=True) == ('<b id="score">3</b>', False)


def test_a_control_calls_its_function_with_the_arguments_as_given():
    actions, heard = Actions(), []
    with actions.collecting():
        control = act(heard.append, 3)
    actions.find(address_of(control))()
    assert heard == [3]


def test_two_calls_cannot_share_an_address():
    with Actions().collecting():
        act([].append, 3)
        with pytest.raises(ValueError, match="different things"):
            act([1].append, 3)


def test_a_message_escapes_text_and_keeps_html():
    message = _("{name} & {card}", name="<Sam>", card=i["circle"])
    assert str(b[message]) == "<b>&lt;Sam&gt; &amp; <i>circle</i></b>"


def test_messages_are_counted_listed_and_put_in_a_row():
    cards = [ngettext("{count} card", "{count} cards", count) for count in (1, 2, 3)]
    assert str(listed(cards)) == "1 card, 2 cards and 3 cards"
    assert str(sentences(_("Yes."), None, "", _("No."))) == "Yes. No."
