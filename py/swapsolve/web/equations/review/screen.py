"""The screen at #/equations/review. `?shake=2&turn=5` opens it at that turn."""

from functools import partial

from htpy import Node

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.equations.bots.safety import Standing
from swapsolve.equations.hints.review import comment_on, moments
from swapsolve.equations.match.shake import Phase
from swapsolve.play.equations.jobs import judge_position
from swapsolve.play.equations.matches import MATCH, RESULT_LINK, SLOT
from swapsolve.play.equations.speech import said
from swapsolve.web.equations.review import words
from swapsolve.web.equations.review.view import Scene, review_view, turn_list
from swapsolve.web.shell.screen import Key, Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import menu_item

_PATH = "equations/review"
#: More turns than any shake has.
_FAR = "99"


class Review(Screen):
    layout = "table"
    parent = RESULT_LINK
    keys = (
        Key("ArrowLeft", "Turn before", "step", ("-1",)),
        Key("ArrowRight", "Next turn", "step", ("1",)),
        Key("Home", "First turn", "go", ("0",)),
        Key("End", "The end", "go", (_FAR,)),
    )

    def open(self) -> None:
        history = self.resume(MATCH, SLOT, looking=True)
        shakes = history.state.shakes if history else ()
        self.finished = [shake for shake in shakes if shake.phase is Phase.OVER]
        if history is None or not self.finished:
            raise Refusal("There is nothing to review yet. Play a shake of Equations first.")
        self.match = history.state
        self.number = self._numbered("shake", len(self.finished), default=len(self.finished))
        self.title = f"Review shake {self.number}"
        self.shake = self.finished[self.number - 1]
        self.moments = moments(self.shake)
        self.standings: list[Standing | None] = [None] * len(self.moments)
        self.step = self._numbered("turn", len(self.moments) + 1, default=1) - 1
        self._judge_next()

    def _numbered(self, field: str, most: int, default: int) -> int:
        text = self.route.get(field, str(default)).strip()
        if text not in map(str, range(1, most + 1)):
            raise Refusal(f"There is no {field} “{text[:20]}” to review in your latest match.")
        return int(text)

    @property
    def scene(self) -> Scene:
        turns = range(len(self.moments))
        comments = [comment_on(self.shake, self.standings, turn) for turn in turns]
        return Scene(self.match, self.shake, self.moments, comments, self.step)

    def view(self) -> Node:
        return review_view(self.scene)

    def menu(self) -> Node:
        return [
            menu_item("All turns", act("list"), "list") if self.moments else None,
            [
                menu_item(f"Review shake {number}", {"href": link_to(_PATH, shake=number)}, "cube")
                for number in range(1, len(self.finished) + 1)
                if number != self.number
            ],
        ]

    def on_step(self, by: str) -> None:
        self.on_go(str(self.step + int(by)))

    def on_go(self, step: str) -> None:
        self.app.close_dialog()
        self.step = max(0, min(int(step), len(self.moments)))
        self.app.set_link(link_to(_PATH, shake=self.number, turn=self.step + 1))
        self.say(self.scene.headline(self.step))
        self._say_comment()

    def on_list(self) -> None:
        self.app.open_dialog("All turns", lambda: turn_list(self.scene))

    def _say_comment(self) -> None:
        scene = self.scene
        if not scene.is_ending and (comment := scene.comments[self.step]):
            moment = self.moments[self.step]
            text = f"{words.heading(comment)} {words.explanation(comment, moment)}"
            told = said(text, comment.solution, self.shake.rules)
            self.say(f"{told} {words.missed(self.match, comment, moment)}")

    def _judge_next(self) -> None:
        """One turn at a time, those nearest to the one shown first."""
        waiting = [turn for turn, standing in enumerate(self.standings) if standing is None]
        if waiting:
            turn = min(waiting, key=lambda turn: abs(turn - self.step))
            position = self.moments[turn].shake.position
            self.ask(judge_position, position, then=partial(self._judged, turn))

    def _judged(self, turn: int, standing: Standing) -> None:
        self.standings[turn] = standing
        if turn in (self.step - 1, self.step):
            self._say_comment()
        self._judge_next()
