"""Shape Exchange."""

from tests.support.page import control

_FIRST_SWAP = (control("pick", 0), control("pick", 1), "#equation-0")

SCENES = {
    "shapes-first": ("#/shapes",),
    "shapes-fits": (
        "#/shapes?row=SCTTCSSTCSTCCST&equations=SC=S,CS=C,TT=T,TC=C,T=CS",
        "Hint",
        "#equation-0",
    ),
    "shapes-forty": (f"#/shapes?row={'SCTTCSTD' * 5}&equations=SC=S,CS=C,TT=T,TC=C,CC=C,DD=S",),
    "shapes-colours": (
        "#/shapes?row=rSbCgT/gTrTbC/bSgSrC&equations=SC=S,TC=C,rb=g,gg=r&match=either",
        "css:[data-shape=S]",
        "#equation-0",
    ),
    "shapes-won": (
        "#/shapes?row=SC&equations=SC=S",
        control("pick", 0),
        control("pick", 1),
        "#equation-0",
    ),
    "shapes-replay": (
        "#/shapes?row=SC&equations=SC=S",
        control("pick", 0),
        control("pick", 1),
        "#equation-0",
        "Replay",
    ),
    "shapes-new": ("#/shapes/new", control("toggle", "draw"), control("toggle", "colours")),
    "shapes-deck": ("#/shapes/decks", "New deck", "square", "circle", "equals", "diamond", "Add"),
    "shapes-lab": ("#/shapes/lab?equations=SC=S,CS=C,TT=T,TC=C,CC=C",),
    "shapes-lab-reason": (
        "#/shapes/lab?equations=SC=S,CS=C,TT=T,TC=C,CC=C",
        "css:.lab-row.is-lost",
    ),
    "shapes-lab-score": ("#/shapes/lab?equations=TT=C,SC=C,CT=D", control("study", "CD")),
    "shapes-mismatch": ("#/shapes?row=SCT&equations=ST=T", *_FIRST_SWAP),
    "shapes-dead-end": ("#/shapes?row=SCT&equations=SC=S,CT=C", *_FIRST_SWAP),
    "shapes-endless": ("#/shapes/endless",),
}
