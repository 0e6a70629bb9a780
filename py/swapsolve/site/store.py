"""Writes the site to disk without harming anything else there."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from swapsolve.core.refusal import Refusal

#: Each file of the site, by its path.
Site = dict[str, bytes]

SINGLE_FILE = "swap-and-solve.html"
#: Marks a folder as a build, and lists the files that the next build may remove.
_FILE_LIST = "swapsolve-files.txt"
_PAGE_MARK = b'<meta name="swapsolve-build"'


def write_site(site: Site, folder: Path) -> None:
    """Write into a new or empty folder, or over an earlier build, whose other files are kept."""
    with _explaining(folder):
        earlier = _earlier_files(folder)
        # First, so that an interrupted build is still known as a build.
        _replace(folder / _FILE_LIST, "\n".join(sorted({*earlier, *site})).encode())
        # A folder that is being served must never have a page whose files are still to come.
        for name in sorted(site, key=lambda name: not name.startswith("assets/")):
            _replace(folder / name, site[name])
        for name in earlier - site.keys():
            (folder / name).unlink()
            with contextlib.suppress(OSError):
                (folder / name).parent.rmdir()  # Only if it is empty.
        _replace(folder / _FILE_LIST, "\n".join(sorted(site)).encode())


def write_single_file(site: Site, path: Path) -> None:
    with _explaining(path):
        if path.is_dir():
            raise Refusal(f"“{path}” is a folder. Name a file, such as {path / SINGLE_FILE}.")
        if path.exists() and not _may_replace(path):
            raise Refusal(f"“{path}” exists and is not a copy of the game. Pick another name.")
        _replace(path, site[SINGLE_FILE])


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(4096)
    return not start or _PAGE_MARK in start


def _earlier_files(folder: Path) -> set[str]:
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise Refusal(f"“{folder}” is a file. Name a folder, or use --single-file.")
    if (folder / _FILE_LIST).is_file():
        listed = (folder / _FILE_LIST).read_text("utf-8", errors="replace").splitlines()
        # Only what is really inside the folder, whatever the list has been changed to.
        present = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix() for path in present}.intersection(listed)
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise Refusal(f"“{folder}” is not empty and is not an earlier build. Pick a new folder.")
    return set()


def _replace(path: Path, content: bytes) -> None:
    """Write a file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextlib.contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"Cannot write “{path}”: {error.strerror}.") from error
