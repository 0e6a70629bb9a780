"""Every scene in a made-up language: a word that is still English has skipped the catalogue."""

import json
import re

import pytest
from htpy import div, input, p

from swapsolve.core.messages import _, ngettext
from tests.support.driver import Driver
from tests.support.made_up_language import (
    SENTENCE,
    STYLES,
    Listener,
    english_in,
    made_up_language,
    texts_of,
    words_in,
)
from tests.support.page import parse
from tests.support.scenes import GROUPS, NAMES, play

EVERY_SCENE = [
    pytest.param(scene, id=f"scenes/{group}/{name}")
    for group, scenes in GROUPS.items()
    for name, scene in scenes.items()
]
NONSENSE = "((?"
MOST_TAPS = 40


def try_everything(tab):
    """Use each kind of control once, to reach dialogs and refusals that no scene names."""
    tab.press("?")
    tried, screen = set(), type(tab.screen)
    for _tap in range(MOST_TAPS):
        controls = tab.tappable(
            ":is(button[data-action], [type=submit], input[name], textarea[name])"
            ":not([disabled], [type=file])"
        )
        kinds = {_kind_of(one): one for one in reversed(controls)}
        if type(tab.screen) is not screen:  # That one has scenes of its own.
            return
        if fresh := [kind for kind in reversed(kinds) if kind not in tried]:
            tried.add(fresh[0])
            chosen = kinds[fresh[0]]
            if chosen.name == "button":
                tab.tap(chosen)
            else:
                tab.type(chosen["name"], NONSENSE)
        elif tab.select("#dialog"):
            tab.press("Escape")
        else:
            return


def _kind_of(element):
    acting = element if element.get("type") != "submit" else element.find_parent("form")
    return element.name, acting.get("data-action")


def check(scene, then=lambda tab: None):
    link, *steps = scene
    # In English first, so that words which are cached, or fixed on import, are caught too.
    play(Driver(link), steps)
    with made_up_language():
        tab = play(Listener(link), steps)
        then(tab)
    typed = [step[1] for step in steps if isinstance(step, tuple)]
    names = {word.lower() for text in (*typed, *NAMES) for word in words_in(text)}
    skipped = [
        f"{', '.join(sorted(words))}  in  “{text[:120]}”"
        for text in sorted(tab.heard())
        if (words := {word for word in english_in(text) if word.lower() not in names})
    ]
    for key, text in tab.device.storage.items.items():
        plain = json.dumps(json.loads(text), ensure_ascii=False)
        skipped += [f"{key} saves the sentence “{found}”" for found in SENTENCE.findall(plain)]
    if skipped:
        pytest.fail("\n".join(skipped), pytrace=False)


@pytest.mark.parametrize("scene", EVERY_SCENE)
def test_scene(scene):
    check(scene)


@pytest.mark.slow
@pytest.mark.parametrize("scene", EVERY_SCENE)
def test_each_control_of_scene(scene):
    check(scene, then=try_everything)


def test_styles_write_no_words():
    written = [
        (name, text)
        for name, css in STYLES.items()
        for value in re.findall(r"(?<![\w-])content:([^;}]*)", css)
        for _quote, text in re.findall(r"""(["'])(.*?)\1""", value)
        if english_in(re.sub(r"\\[0-9a-fA-F]{1,6}", " ", text))
    ]
    assert written == []


def test_english_is_found_wherever_it_is_on_a_page():
    with made_up_language():
        page = div(aria_label="Spoken")[
            p(title="Tip")[_("Hello, {name}.", name="raw"), " glued"],
            input(placeholder="Hint", value="Offered", name="unseen"),
            p[ngettext("{count} card", "{count} cards", 2), " SC=S 4x2"],
            p(translate="no")["Ada"],
        ]
        found = set().union(*map(english_in, texts_of(parse(page))))
    assert found == {"Spoken", "Tip", "raw", "glued", "Hint", "Offered"}
