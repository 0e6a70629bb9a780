"""The ways in to a course. Its map and scenery are in the pack "world"."""

from swapsolve.core.route import Route
from swapsolve.play.course import Course
from swapsolve.web.shell.app import App
from swapsolve.web.shell.problems import Loading
from swapsolve.web.shell.screen import Screen


class CarryOn(Screen):
    """A game's Play button. Its link is the same for everyone, so it works before Python is up."""

    def __init__(self, app: App, route: Route, course: Course) -> None:
        super().__init__(app, route)
        app.go(course.link_for(self.profile), replace=True)


def open_map(app: App, route: Route, course: Course) -> Screen:
    if not app.device.has_pack("world"):
        return Loading(app, "world")
    from swapsolve.web.world.map import CourseMap

    return CourseMap(app, route, course)
