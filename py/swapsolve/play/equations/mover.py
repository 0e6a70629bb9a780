"""Moving a cube out of Resources, by two taps, by dragging or by keys."""

from collections.abc import Callable

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.rules.position import Zone
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.speech import cube_name
from swapsolve.play.host import Services


class Mover:
    """Holds the cube that is picked up. Whoever makes the move puts `selected` back to None."""

    def __init__(
        self,
        app: Services,
        mat: Callable[[], Mat],
        move: Callable[[int, Zone], None],
        picked: Callable[[], None] = lambda: None,
    ) -> None:
        self._app = app
        self._mat = mat
        self._move = move
        self._picked = picked
        self.selected: int | None = None

    def select(self, cube: int) -> None:
        self.selected = None if self.selected == cube else cube
        if self.selected is not None:
            self._app.sound("tap")
            self._app.announce(cube_name(self._mat().cubes[cube]))
        self._picked()

    def select_face(self, face: str) -> None:
        """Pressing a key again goes on to the next cube with that face."""
        mat = self._mat()
        showing = [cube for cube in mat.zones[Zone.RESOURCES] if mat.cubes[cube].face == face]
        if not showing:
            raise Refusal(_("No cube in Resources shows that."))
        after = -1 if self.selected not in showing else self.selected
        cube = next((cube for cube in showing if cube > after), showing[0])
        self.selected = None
        self.select(cube)
        self._app.focus(f"cube-{cube}")

    def place(self, zone: Zone) -> None:
        if self.selected is None:
            raise Refusal(_("First tap a cube in Resources."))
        self._move(self.selected, zone)

    def dropped(self, piece: str, place: str) -> None:
        self._move(int(piece), Zone(place))
