"""The parts of the app that are not needed to start playing, and are fetched when they are.

A route fetches the pack that holds its screen. A job, or a screen as it opens, fetches any pack
that it imports. Otherwise call `self.load(name, then)` on a screen, and import what the pack holds
inside `then`. An import at the top of a module needs no call: it brings its target along with that
module.
"""

from typing import NamedTuple

from swapsolve.core.languages import ENGLISH, LANGUAGES, catalogue_name


class Pack(NamedTuple):
    #: Packages or modules, ours or a library's. The library modules that they alone lead to follow.
    modules: tuple[str, ...] = ()
    #: Patterns from the top of the checkout. CSS is applied, and a .js file is bundled and run.
    #: Any other is there by its name, for `Device.pack_file` or as `swapsolve.files` in a script.
    #: A catalogue such as es.po arrives compiled, as es.mo.
    files: tuple[str, ...] = ()


PACKS = {
    **{
        language: Pack(files=(f"py/swapsolve/locales/{catalogue_name(language)}.po",))
        for language in LANGUAGES
        if language != ENGLISH
    },
    "classroom": Pack(
        ("swapsolve.classroom", "swapsolve.web.classroom"),
        ("css/classroom/*", "css/equations-course/*"),
    ),
    "paper": Pack(("swapsolve.web.paper",), ("css/paper/*",)),
    "balance": Pack(
        ("swapsolve.balance", "swapsolve.play.balance", "swapsolve.web.balance"), ("css/balance/*",)
    ),
    "qr-reader": Pack(
        files=("js/packs/qr-reader.js", "node_modules/zxing-wasm/dist/reader/zxing_reader.wasm")
    ),
    "class-balance": Pack(
        (
            "swapsolve.classroom.assignments.games.balance",
            "swapsolve.web.classroom.assignments.games.balance",
        )
    ),
    "lessons": Pack(
        ("swapsolve.classroom.lessons", "swapsolve.web.classroom.lessons"), ("css/lessons/*",)
    ),
    "paper-balance": Pack(("swapsolve.web.paper.worksheet.balance",)),
    "training": Pack(
        (
            "swapsolve.equations.training",
            "swapsolve.play.equations.training",
            "swapsolve.web.equations.training",
        ),
        ("css/training/*",),
    ),
    "equations-course": Pack(
        (
            "swapsolve.equations.course",
            "swapsolve.play.equations.course",
            "swapsolve.web.equations.course",
        ),
        ("css/equations-course/*",),
    ),
    "world": Pack(("swapsolve.web.world",), ("css/world/*",)),
    "xlsx": Pack(
        ("swapsolve.classroom.spreadsheets.workbook", "openpyxl", "et_xmlfile", "zipfile")
    ),
}


def pack_holding(module: str) -> str | None:
    """The pack that names a module most closely. None for a module that comes with the page."""
    claims = [
        (len(prefix), name)
        for name, pack in PACKS.items()
        for prefix in pack.modules
        if f"{module}.".startswith(f"{prefix}.")
    ]
    return max(claims)[1] if claims else None
