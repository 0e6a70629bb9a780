"""Which screen each link opens. A screen's code is loaded when it is first needed."""

from collections.abc import Callable
from importlib import import_module

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route
from swapsolve.web.packs import pack_holding
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen

#: "a/*" matches one more part of the path; "a?b" matches when the link has the field b.
SCREENS = {
    "": "home:Home",
    "settings": "shell.settings:Settings",
    "profiles": "players.chooser:Chooser",
    "progress": "players.progress:Progress",
    "backup": "players.backup:Backup",
    "friends": "world.collection:Collection",
    "friends/*": "world.collection:Meeting",
    # Shape Exchange
    "shapes": "shapes.table.screen:free_play",
    "shapes/play": "shapes.screens:carry_on",
    "shapes/new": "shapes.new_game:NewGame",
    "shapes/decks": "shapes.deck_editor:DeckList",
    "shapes/decks?name": "shapes.deck_editor:DeckEditor",
    "shapes/course": "shapes.screens:course_map",
    "shapes/course/*": "shapes.screens:lesson",
    "shapes/lab": "shapes.lab:Lab",
    "shapes/daily": "shapes.screens:daily",
    "shapes/endless": "shapes.screens:EndlessLevels",
    "shapes/endless/*": "shapes.screens:endless",
    # Equations
    "equations": "equations.table.screen:free_play",
    "equations/play": "equations.course.table:carry_on",
    "equations/course": "equations.course.table:course_map",
    "equations/course/*": "equations.course.table:lesson",
    "equations/new": "equations.new_match.screen:NewMatch",
    "equations?goal": "equations.puzzles.table:linked",
    "equations/puzzles": "equations.puzzles.hub:PuzzleHub",
    "equations/puzzles/play": "equations.puzzles.table:endless",
    "equations/daily": "equations.puzzles.table:daily",
    "equations/practice": "equations.training.lists:PracticeSets",
    "equations/practice/*": "equations.training.table:practice",
    "equations/training": "equations.training.room:Room",
    "equations/training/drill": "equations.training.table:drills",
    "equations/training/rush": "equations.training.table:rush",
    "equations/training/misses": "equations.training.table:my_misses",
    "equations/training/lessons": "equations.training.lists:Lessons",
    "equations/training/lessons/*": "equations.training.lesson:LessonScreen",
    "equations/training/try/*": "equations.training.table:lesson_try",
    "equations/review": "equations.review.screen:ReviewScreen",
    "equations/again": "equations.review.screen:play_on",
    "equations/tutorial": "equations.table.screen:tutorial",
    "equations/desk": "equations.desk.screen:Desk",
    "equations/house": "equations.house.listing:HouseList",
    "equations/house?rules": "equations.house.editor:HouseEditor",
    # Balance
    "balance": "balance.screens:next_lesson",
    "balance?equation": "balance.screens:linked_equation",
    "balance/own": "balance.screens:OwnEquationForm",
    "balance/course": "balance.screens:course_map",
    "balance/course/*": "balance.screens:lesson",
    "balance/daily": "balance.screens:daily",
    "balance/endless": "balance.screens:EndlessSkills",
    "balance/endless/*": "balance.screens:endless",
    # Classroom
    "teachers": "classroom.hub:Hub",
    "join": "classroom.assignments.join:Join",
    "join?code": "classroom.assignments.summary:Summary",
    "class/new": "classroom.assignments.setter:Setter",
    "class/code": "classroom.assignments.board:CodeBoard",
    "class/shapes": "classroom.assignments.games.shapes:table",
    "class/equations": "classroom.assignments.games.equations:table",
    "class/balance": "classroom.assignments.games.balance:table",
    "in": "classroom.scan.link:FromLink",
    "class/scan": "classroom.scan.screen:Scan",
    "class/guide": "classroom.guide:Guide",
    "class/lessons": "classroom.lessons.plans:Lessons",
    "class/lessons/*": "classroom.lessons.plans:Plan",
    "class/demonstration/*": "classroom.lessons.whiteboard:Demonstration",
    "class/exit/*": "classroom.lessons.whiteboard:ExitQuestion",
    "class/assignments": "classroom.assignments.listing:Assignments",
    "class/results": "classroom.assignments.results:Results",
    "class/replay": "classroom.assignments.replay:PupilReplay",
    "class/gradebook": "classroom.gradebook.screen:GradebookScreen",
    "class/lists": "classroom.rosters.listing:ClassLists",
    "class/list": "classroom.rosters.editor:ListEditor",
    "class/tournaments": "classroom.tournaments.setup:Tournaments",
    "class/tournament": "classroom.tournaments.desk:TournamentDesk",
    "class/projector": "classroom.tournaments.projector:Projector",
    # Paper and rules
    "rules": "rules.page:RulesPage",
    "rules/*": "rules.page:RulesPage",
    "print": "paper.hub:PrintHub",
    "print/shape-cards": "paper.cards:ShapeCards",
    "print/equation-cards": "paper.cards:EquationCards",
    "print/blank-cards": "paper.cards:BlankCards",
    "print/mat": "paper.cube_kit:Mat",
    "print/labels": "paper.cube_kit:Labels",
    "print/scores": "paper.cube_kit:ScoreSheet",
    "print/rules": "paper.rules:RulesSheet",
    "print/worksheet": "paper.worksheet.screen:Worksheet",
}


def pack_for(route: Route) -> str | None:
    return pack_holding(_place_of(route)[0])


def screen_for(route: Route) -> Callable[[App, Route], Screen]:
    module, name = _place_of(route)
    if not name:
        raise Refusal(
            _("There is no page at this link. It may be cut off, or from a newer version.")
        )
    screen: Callable[[App, Route], Screen] = getattr(import_module(module), name)
    return screen


def _place_of(route: Route) -> tuple[str, str]:
    """The screen's module and its name, which is empty if there is no such screen."""
    patterns = [f"{route.path}?{name}" for name, _value in route.query]
    patterns += [route.path, route.path.rpartition("/")[0] + "/*"]
    place = next((SCREENS[pattern] for pattern in patterns if pattern in SCREENS), "")
    module, _colon, name = place.partition(":")
    return f"swapsolve.web.{module}", name
