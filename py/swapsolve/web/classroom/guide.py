"""The heart of docs/teachers.md, for a teacher who has only the game's link."""

from htpy import Node, div, h2, li, ol, p, section, strong

from swapsolve.core.messages import Message, _
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import link_button

#: Each is the words of its button, that button's link, and what to know.
_Topic = tuple[Message, str, Message]

_FIRST_LESSON = (
    _(
        "Tap {button} below, choose the first, and read its plan.",
        button=strong[_("Ready lessons")],
    ),
    _("Tap {button}, and step through it with the class.", button=strong[_("At the board")]),
    _(
        "Tap {button}. Pupils open the address on the board, and type the code and their full "
        "name.",
        button=strong[_("Set the puzzles")],
    ),
    _("Walk round. A green frame means finished. A pupil who is stuck can ask for help on screen."),
    _(
        "On your phone or tablet, open the same lesson and tap {button}. "
        "Point it at each pupil’s QR code.",
        button=strong[_("Scan")],
    ),
)
_NEXT: tuple[_Topic, ...] = (
    (
        _("Class lists"),
        "#/class/lists",
        _("Paste your pupils’ names once. You then see who has not handed in."),
    ),
    (
        _("Results"),
        "#/class/assignments",
        _(
            "A flag shows who struggled. Tap a name to watch their moves. With no camera, paste "
            "codes here."
        ),
    ),
    (
        _("Gradebook"),
        "#/class/gradebook",
        _(
            "Each pupil’s skills over time, what the common mistakes mean, and work to follow "
            "them up."
        ),
    ),
    (
        _("Set an assignment"),
        "#/class/new",
        _("Choose your own topic and level. Any assignment can be printed as a worksheet."),
    ),
    (
        _("Tournament"),
        "#/class/tournaments",
        _("It seats the class in twos or threes, runs the clock, and adds up the scores."),
    ),
    (
        _("Backup"),
        "#/backup",
        _(
            "There are no accounts. Results stay in the browser that took them in, so collect on "
            "one device. A backup keeps them safe, and carries them to another."
        ),
    ),
)


class Guide(Screen):
    title = _("Teacher’s guide")
    parent = "#/teachers"

    def view(self) -> Node:
        return div(".stack.teachers-guide")[
            section(".panel.stack")[
                h2[_("Your first lesson, in five minutes")],
                ol[[li[step] for step in _FIRST_LESSON]],
                div[
                    link_button(
                        _("Ready lessons"), "#/class/lessons", kind="primary", picture="book"
                    )
                ],
            ],
            section(".panel.stack")[
                h2[_("After that")],
                [
                    div(".guide-topic")[link_button(name, link), p[text]]
                    for name, link, text in _NEXT
                ],
            ],
        ]
