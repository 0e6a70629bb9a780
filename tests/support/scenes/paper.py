"""The rules pages, and all that is printed."""

from tests.support.page import control

#: Signs that are typed as letters.
NAMES = ("factors", "prime")

SCENES = {
    "rules-shapes": ("#/rules/shapes",),
    "rules-equations": ("#/rules/equations",),
    "rules-balance": ("#/rules/balance",),
    "rules-tournament": ("#/rules/tournament",),
    "print": ("#/print",),
    "print-cards": ("#/print/equation-cards?sides=both",),
    "print-mat": ("#/print/mat",),
    "print-labels": ("#/print/labels",),
    "print-scores": ("#/print/scores?rules=tournament",),
    "print-worksheet": ("#/print/worksheet", "Can it be won?"),
    "print-worksheet-cubes": ("#/print/worksheet?ink=black", "Equations", "All three kinds"),
    "print-worksheet-balance": ("#/print/worksheet", control("pick_game", "balance")),
    "print-worksheet-pupil": ("#/print/worksheet?code=C04J-52C",),
}
