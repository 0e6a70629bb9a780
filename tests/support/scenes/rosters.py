"""Class lists."""

_FIRST_NAMES = ("Ada", "Alan", "Emmy", "Srinivasa", "Sofia", "Katherine", "Leonhard")
_SURNAMES = ("Lovelace", "Ng", "Mirzakhani", "de la Cruz")
CLASS = "\n".join(
    f"{first} {last}, {('Red', 'Blue', 'Green', 'Gold')[(row + column) % 4]}"
    for row, first in enumerate(_FIRST_NAMES)
    for column, last in enumerate(_SURNAMES)
)

SAVE = "#reading [type=submit]"
_NEW = "#/class/list"
_SAVED = (_NEW, ("names", CLASS), SAVE)

SCENES = {
    "class-list": (_NEW, ("names", f"Class 7B\n{CLASS}\nTuring, Alan"), "css:.choice"),
    "class-list-questions": (_NEW, ("names", "Room 12\nLi\tBo\nWu\tCy\nWu\tCy\nNg\tDi\nHo\tEd")),
    "class-list-refused": (_NEW, ("names", 'Ada\n"Bo\nCy')),
    "class-list-not-saved": (_NEW, ("names", CLASS), '[href="#/class/lists"]', f'[href="{_NEW}"]'),
    "class-list-name-taken": (
        *(*_SAVED, f'[href="{_NEW}"]', ("names", "Ada\nBo"), ("name", "7B"), SAVE),
        *(f'[href="{_NEW}"]', ("names", "Cy\nDi"), ("name", "7B"), SAVE),
    ),
    "class-lists": _SAVED,
}
