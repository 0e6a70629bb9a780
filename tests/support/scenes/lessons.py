"""Ready lessons, and the teacher's guide."""

from tests.support.page import control

SCENES = {
    "teachers-guide": ("#/class/guide",),
    "lessons": ("#/class/lessons",),
    "lesson-plan-shapes": ("#/class/lessons/swap",),
    "lesson-plan-balance": ("#/class/lessons/write",),
    "lesson-plan-cubes": ("#/class/lessons/challenge",),
    "lesson-row": ("#/class/demonstration/both-ways", control("step_on")),
    "lesson-scale": ("#/class/demonstration/balance",),
    "lesson-tipped": ("#/class/demonstration/share?step=3",),
    "lesson-slip": ("#/class/demonstration/write?step=5",),
    "lesson-mat": ("#/class/demonstration/safe-move?step=3",),
    "lesson-exit": ("#/class/exit/both-sides", control("step_on")),
}
