"""Class lists."""

_FIRST_NAMES = ("Ada", "Alan", "Emmy", "Srinivasa", "Sofia", "Katherine", "Leonhard")
_SURNAMES = ("Lovelace", "Ng", "Mirzakhani", "de la Cruz")
CLASS = "\n".join(
    f"{first} {last}, {('Red', 'Blue', 'Green', 'Gold')[(row + column) % 4]}"
    for row, first in enumerate(_FIRST_NAMES)
    for column, last in enumerate(_SURNAMES)
)

SCENES = {
    "class-list": ("#/class/list", ("names", f"Class 7B\n{CLASS}"), "css:.choice"),
}
