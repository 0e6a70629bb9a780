"""A name that is saved must read back the same."""

from swapsolve.storage.names import clean_name, unused_name


def test_a_dropped_character_leaves_no_double_space():
    assert clean_name("\0 Ada \0 Lovelace") == "Ada Lovelace"


def test_a_long_name_that_is_cut_at_a_space_is_numbered_tidily():
    name = "x" * 33 + " Ada"
    assert unused_name(name, [name]) == "x" * 33 + " (2)"
