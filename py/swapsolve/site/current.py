"""Finds the site to hand out."""

from pathlib import Path

from swapsolve.site.checkout import read_tree
from swapsolve.site.store import Site

#: Where a wheel carries the site.
BUILT = Path(__file__).with_name("built")


def current_site() -> Site:
    """The site that came with this installation, or a fresh build of this checkout."""
    if BUILT.is_dir():
        return read_tree(BUILT)
    from swapsolve.site.build import build_site  # It imports the whole game.

    return build_site()
