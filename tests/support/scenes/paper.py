"""The rules pages, and all that is printed."""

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
}
