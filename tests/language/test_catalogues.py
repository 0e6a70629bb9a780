"""Each catalogue has every phrase, with the placeholders that its call gives."""

from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from swapsolve.core.languages import ENGLISH, LANGUAGES, catalogue_name
from swapsolve.site.loader import LOCALES
from tests.support.source_words import modules, strings_of

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]


@cache
def marked():
    return {
        (one.get("context"), one["text"]): one.get("plural")
        for module in modules()
        for one in map(strings_of, module.calls)
    }


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def faults_in(entry, text, plural, forms):
    """A plural form may leave out the count, as Arabic does for one and two."""
    if entry is None or entry.fuzzy:
        return ["is missing"]
    strings = entry.string if plural else (entry.string,)
    if len(strings) != (forms if plural else 1) or not all(strings):
        return ["is missing a form"]
    optional = {("count", "")} if plural else set()
    wanted = (placeholders(text) | placeholders(plural or "")) - optional
    return [
        f"has other placeholders: {one}"
        for one in strings
        if placeholders(one) - optional != wanted
    ]


def test_every_catalogue_is_on_the_list_of_languages():
    assert {path.stem for path in LOCALES.glob("*.po")} == set(map(catalogue_name, TRANSLATED))


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_every_phrase_and_no_other(language):
    with (LOCALES / f"{catalogue_name(language)}.po").open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    faults = [
        f"“{text}” {fault}"
        for (context, text), plural in marked().items()
        for fault in faults_in(catalogue.get(text, context), text, plural, catalogue.num_plurals)
    ]
    assert faults == []
    assert len(catalogue) == len(marked())


@pytest.mark.parametrize("wrong", ["", "Borrado.", "Borrado {nombre}.", "Borrado {name} {0}."])
def test_a_missing_phrase_or_a_wrong_placeholder_is_found(wrong):
    from babel.messages.catalog import Message

    text = "Deleted {name}."
    assert faults_in(Message(text, wrong), text, None, 2)
    assert not faults_in(Message(text, "Borrado {name}."), text, None, 2)
