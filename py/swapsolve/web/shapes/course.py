"""The course: its map, and the table for one of its puzzles."""

from htpy import Node, a, div, h2, li, ol, p, section, span, strong

from swapsolve.shapes.puzzles.course import CHAPTERS, LESSONS, Chapter, Lesson, chapter_of, lesson
from swapsolve.shapes.solver.forward import forward_win
from swapsolve.web.shapes.belongings import note_knows_growing
from swapsolve.web.shapes.places import COURSE
from swapsolve.web.shapes.puzzle_table import PuzzleTable, opening_of
from swapsolve.web.shapes.stars import Star, star_count, star_row, stars_in_words
from swapsolve.web.shapes.table.sitting import Opening, Seat
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import link_button
from swapsolve.web.ui.icons import icon

STARS = "shapes.course"
_GROWING = next(chapter for chapter in CHAPTERS if chapter.id == "grow")
#: The lessons in which the table points at each thing to tap.
_GUIDED = (LESSONS[0], _GROWING.lessons[0])
_EMBLEMS = {
    "order": "next",
    "plan": "map",
    "grow": "plus",
    "cant-win": "never",
    "few": "target",
    "draw": "cards",
    "new-cards": "shuffle",
    "colours": "eye",
    "rectangle": "fullscreen",
    "letters": "edit",
    "lemmas": "scales",
}


class CourseMap(Screen):
    title = "Course"

    def open(self) -> None:
        self.stars = self.profile.stars(STARS)
        solved = [index for index, each in enumerate(LESSONS) if self._stars_of(each)]
        # Carry on from the furthest puzzle solved; after the last, go back for missed ones.
        resume_at = max(solved, default=-1) + 1
        waiting = (each for each in LESSONS[resume_at:] + LESSONS if not self._stars_of(each))
        self.next = next(waiting, None)

    def toolbar(self) -> Node:
        earned = sum(star_count(self._stars_of(each)) for each in LESSONS)
        return p(".course-total")[
            span(".shapes-star.is-earned")[icon("star")],
            span[strong[earned], f" of {len(LESSONS) * len(Star)}", span(".unseen")[" stars"]],
        ]

    def view(self) -> Node:
        return div(".stack")[
            self._way_on(),
            ol(".course-map")[(self._chapter(*each) for each in enumerate(CHAPTERS, 1))],
        ]

    def _way_on(self) -> Node:
        if self.next is None:
            return p(".good")["You have solved every puzzle!"]
        label = f"Next: {self.next.title}" if self.stars else "Start"
        return div(".cluster")[
            link_button(label, _link(self.next), kind="primary", picture="play"),
            p(".soft")["Stars: one for solving, one for no hints, one for par."],
        ]

    def _chapter(self, number: int, chapter: Chapter) -> Node:
        is_done = all(map(self._stars_of, chapter.lessons))
        return li(class_={"is-done": is_done})[
            section(".panel.course-chapter")[
                div(".course-heading")[
                    span(".course-emblem")[icon(_EMBLEMS.get(chapter.id, "puzzle"))],
                    div[h2[f"{number}. {chapter.title}"], p(".soft")[chapter.idea]],
                ],
                div(".course-path", data_arrows=True)[map(self._stop, chapter.lessons)],
            ]
        ]

    def _stop(self, stop: Lesson) -> Node:
        stars, number = self._stars_of(stop), LESSONS.index(stop) + 1
        return a(
            class_=["course-stop", {"is-solved": bool(stars)}],
            href=_link(stop),
            title=stop.title,
            aria_label=f"{number}. {stop.title}, {stars_in_words(stars)}",
            aria_current="step" if stop is self.next else None,
        )[strong[number], star_row(stars)]

    def _stars_of(self, stop: Lesson) -> int:
        return self.stars.get(stop.id, 0)


class LessonTable(PuzzleTable):
    parent = COURSE
    keeps_finished_game = False

    def open(self) -> None:
        self.lesson, self.chapter = lesson(self.route.last), chapter_of(self.route.last)
        self.title = f"{LESSONS.index(self.lesson) + 1}. {self.lesson.title}"
        self.opening_words = str(self.lesson.idea)
        self.always_letters = self.offers_keeping = self.chapter.letters
        super().open()

    def seat(self) -> Seat:
        slot = f"shapes-course/{self.lesson.id}"
        return Seat(slot, _link(self.lesson), f"Course: {self.lesson.title}")

    def opening(self) -> Opening:
        puzzle = self.lesson.puzzle
        opening = opening_of(puzzle, honest=self.chapter.is_doubtful)
        if self.lesson not in _GUIDED:
            return opening
        # The very first arrow should not wait for the worker.
        line = forward_win(str(puzzle.deal.board), puzzle.deal.equations)
        knowledge = opening.knowledge._replace(best=line)
        return opening._replace(knowledge=knowledge, guided_steps=knowledge.score)

    def finished(self) -> None:
        self.profile.award(STARS, self.lesson.id, int(self.sitting.stars))
        has_grown = any(step.move.swap.grows for step in self.history.state.steps)
        if self.chapter is _GROWING and has_grown:
            note_knows_growing(self.profile)

    def next_actions(self) -> Node:
        if self.chapter.id == "lemmas" and self.new_lemma():
            # The next puzzle counts on this card, so keeping it is the way on.
            return None
        later = LESSONS[LESSONS.index(self.lesson) + 1 :]
        label, link = ("Next puzzle", _link(later[0])) if later else ("See the map", COURSE)
        return [
            link_button(label, link, id="next", kind="primary", picture="next"),
            self.try_again_button(),
        ]


def _link(stop: Lesson) -> str:
    return f"{COURSE}/{stop.id}"
