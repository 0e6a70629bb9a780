"""Moving a cube by two taps, by dragging or by keys."""

from collections.abc import Sequence

from swapsolve.core.refusal import Refusal
from swapsolve.equations.rules.cubes import FACES
from swapsolve.equations.rules.position import Zone
from swapsolve.web.equations.cubes import cube_name
from swapsolve.web.equations.mat import Mat
from swapsolve.web.equations.writer import WritingScreen
from swapsolve.web.shell.screen import Key

_FACE_KEYS = {**{face: face for face in FACES}, "^": "*", "q": "√"}
MOVING_KEYS: Sequence[Key] = (
    Key("7", "Pick a cube: any digit or sign, and Q for √", "select_face", ("7",)),
    *(Key(key, "", "select_face", (face,)) for key, face in _FACE_KEYS.items()),
    Key("f", "Move it to Forbidden", "place", ("forbidden",)),
    Key("p", "Move it to Permitted", "place", ("permitted",)),
    Key("r", "Move it to Required", "place", ("required",)),
)


class MovingScreen(WritingScreen):
    """A screen whose mat is drawn with `Touch("select", …)`. It supplies `mat` and `on_drop`."""

    selected: int | None = None

    @property
    def mat(self) -> Mat:
        raise NotImplementedError

    def dropped(self, cube: str, zone: str) -> None:
        raise NotImplementedError

    def on_select(self, cube: str) -> None:
        self.selected = None if self.selected == int(cube) else int(cube)
        if self.selected is not None:
            self.sound("tap")
            self.say(cube_name(self.mat.cubes[self.selected]), aloud=False)

    def on_select_face(self, face: str) -> None:
        """Pressing a key again goes on to the next cube with that face."""
        mat = self.mat
        showing = [cube for cube in mat.zones[Zone.RESOURCES] if mat.cubes[cube].face == face]
        if not showing:
            raise Refusal("No cube in Resources shows that.")
        after = -1 if self.selected not in showing else self.selected
        cube = next((cube for cube in showing if cube > after), showing[0])
        self.selected = None
        self.on_select(str(cube))
        self.app.focus(f"cube-{cube}")

    def on_place(self, zone: str) -> None:
        if self.selected is None:
            raise Refusal("First tap a cube in Resources.")
        self.dropped(str(self.selected), zone)
