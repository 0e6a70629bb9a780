"""The targets. None of them needs atheris."""

from importlib import import_module

from fuzz.target import Target

#: Each target's module. It is imported late, so that atheris can instrument what it imports.
_HOMES = {
    "notation": ("expressions", "referee", "cubes", "rows", "equations", "house-rules"),
    "classroom": (
        *("short-codes", "own-puzzles", "hand-ins", "hand-in-bits", "hand-in-work"),
        *("class-lists", "workbooks", "scores"),
    ),
    "balance": ("linear-equations", "written-lines"),
    "screens": ("links", "saves", "backups"),
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}
NAMES = tuple(_HOME_OF)


def target_named(name: str) -> Target:
    module = import_module(f"{__name__}.{_HOME_OF[name]}")
    return getattr(module, name.upper().replace("-", "_"))
