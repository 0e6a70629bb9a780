"""The first course of Equations."""

_AT = "#/equations/course/"


def _cubes(*numbers):
    return tuple(f"#cube-{number}" for number in numbers)


SCENES = {
    "cubes-first": ("#/equations/play",),
    "cubes-won": (_AT + "make-1", *_cubes(0, 2, 1), "#hand-in"),
    "cubes-no-sign": (_AT + "make-4", *_cubes(0, 1)),
    "cubes-too-many": (_AT + "make-5", *_cubes(3, 4, 1), "#hand-in"),
    "cubes-taken-away": (_AT + "make-6", *_cubes(1, 2, 0)),
    "cubes-required-left": (_AT + "required-1", *_cubes(1, 3, 2), "#hand-in"),
    "cubes-hint": (_AT + "permitted-4", "#hint", "#hint"),
    "cubes-forbidden": (_AT + "forbidden-4", *_cubes(5)),
    "cubes-call": (_AT + "never-2",),
    "cubes-wrong-call": (_AT + "now-5", "#call-now"),
    "cubes-unsafe": (_AT + "never-6", *_cubes(0), "#to-permitted"),
    "cubes-first-match": (_AT + "never-8",),
    "cubes-brackets": (_AT + "times-5",),
    "cubes-course": ("#/equations/course",),
}
