"""Balance."""

from tests.support.page import control

_TAKE_3 = ("#card-0-1", control("choose", "take L1"))
_WRITTEN = "#/balance?equation=3(x-2)=x/2+4&form=written"
_FIRST_WIN = ("#/balance/course/swap-1", "#card-1-0", "#equation-0")

SCENES = {
    "balance-first": ("#/balance",),
    "balance-won": _FIRST_WIN,
    "balance-replay": (*_FIRST_WIN, "#show-replay", "#replay-on"),
    "balance-dots": ("#/balance/course/take-8", "#card-0-2"),
    "balance-split": ("#/balance/course/digits-2", "#card-1-0", "#split"),
    "balance-tipped": ("#/balance/course/take-2", *_TAKE_3),
    "balance-sum": ("#/balance?equation=2x+3=11", *_TAKE_3, "#match", ("entry", "9"), "#enter"),
    "balance-balloons": ("#/balance/course/balloons-8", "#tool-hint", "#tool-hint"),
    "balance-bags": ("#/balance/course/bags-8", "#card-0-0"),
    "balance-fractions": ("#/balance/course/fractions-8", "#card-0-0"),
    "balance-crowded": ("#/balance?equation=x+2+3x-4+x/2+6=1-2x+3+4x-5-x", "#card-0-4"),
    "balance-claim": ("#/balance/course/claims-1", control("choose", "all")),
    "balance-pair": ("#/balance/course/pairs-5", "#card-0-1"),
    "balance-written": ("#/balance/course/writing-1",),
    "balance-wrong-line": (_WRITTEN, ("entry", "3x - 2 = x/2 + 4"), "#enter"),
    "balance-written-claim": ("#/balance?equation=x+1=x+2&form=written",),
    "balance-written-won": (_WRITTEN, ("entry", "5x=20"), "#enter", ("entry", "x=4"), "#enter"),
    "balance-course": ("#/balance/course",),
    "balance-daily": ("#/balance/daily",),
    "balance-skills": ("#/balance/endless",),
    "balance-endless": ("#/balance/endless/bags",),
    "balance-own": ("#/balance/own",),
    "balance-ambiguous": ("#/balance?equation=1/2x=3",),
}
