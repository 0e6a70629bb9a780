"""What the source shows without being run, so also on paths that no scene takes."""

import subprocess
import sys

import pytest
from babel.messages.pofile import read_po

from run import EXTRACT, ROOT
from tests.support.source_words import (
    PACKAGE,
    Module,
    call_faults,
    modules,
    name_faults,
    strings_of,
    unmarked_sentences,
)

#: The command line and the build speak English.
ENGLISH = ("cli", "site")
FOLDERS = sorted({path.parent.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")})
IMPORT = "from swapsolve.core.messages import _, ngettext\n"


def assert_none(faults):
    if faults := list(faults):
        pytest.fail("\n".join(faults), pytrace=False)


def test_every_phrase_is_literal_and_formats_with_its_arguments():
    # Its own phrases are joints, which get their arguments later.
    callers = [module for module in modules() if module.name != "core/messages.py"]
    assert_none(fault for module in callers for fault in call_faults(module))


def test_no_module_rebinds_what_marks_a_phrase():
    assert_none(fault for module in modules() for fault in name_faults(module))


@pytest.mark.parametrize(
    "folder",
    [folder for folder in FOLDERS if folder.partition("/")[0] not in ENGLISH],
)
def test_no_sentence_is_unmarked(folder):
    inside = [one for one in modules() if (one.name.rpartition("/")[0] or ".") == folder]
    assert_none(fault for module in inside for fault in unmarked_sentences(module))


@pytest.mark.slow
def test_babel_extracts_every_phrase(tmp_path):
    template = tmp_path / "messages.pot"
    subprocess.run([sys.executable, *EXTRACT, "--output-file", template], cwd=ROOT, check=True)
    with template.open("rb") as file:
        extracted = {(entry.context, entry.id) for entry in read_po(file) if entry.id}
    marked = {
        (one.get("context"), (one["text"], one["plural"]) if "plural" in one else one["text"])
        for module in modules()
        for one in map(strings_of, module.calls)
    }
    # A catalogue has one entry for a text, so a phrase that also has a plural needs a context.
    assert marked - extracted == set()


@pytest.mark.parametrize(
    "source",
    [
        "_(text)",
        '_(f"Hello {name}")',
        '_("Hello " + name)',
        '_("")',
        '_("Hello {name}")',
        '_("Hello {}", name)',
        '_("Hello", name=name)',
        '_("Hello {name}", **names)',
        'names = {"nam": 1}\n_("Hello {name}", **names)',
        '_("Hello {name!r}", name=name)',
        '_("Hello {player.name}", player=player)',
        '_("Hello {name", name=name)',
        'ngettext("{count} card", "{n} cards", 2)',
        'ngettext("{count} card", "{count} cards")',
    ],
)
def test_a_bad_call_is_found(source):
    assert len(call_faults(Module(source))) == 1


@pytest.mark.parametrize(
    "source",
    [
        "a, _ = pair",
        "[0 for _ in row]",
        "lambda _: 0",
        "map(_, texts)",
        "from swapsolve.core.messages import pgettext as p",
    ],
)
def test_a_rebinding_is_found(source):
    assert len(name_faults(Module(IMPORT + source))) == 1


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('raise Refusal("Too many.")', 1),
        ('say(f"{name} has won")', 1),
        ('say(f"{a} and {b}")', 1),
        ('x = "<p>New game</p>"', 1),
        ('_("Hello, {name}.", name="the other player")', 1),
        ('say("Copied.")', 1),
        ('"""A docstring is for us."""', 0),
        ('raise ValueError("This is a bug.")', 0),
        ('assert x, "This is a bug."', 0),
        ('div(class_="button is-on to-do", d="M3 4 L5 6 a2 2 0 0 1")', 0),
        ('HEADINGS = (  # untranslated: read from files\n"First name",\n)', 0),
    ],
)
def test_an_unmarked_sentence_is_found(source, found):
    assert len(unmarked_sentences(Module(source))) == found
