"""The ways to install, each from nothing, and each then played from outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from swapsolve.site.checkout import ROOT
from swapsolve.site.server import LOOPBACK
from tests.support.browser import Visitor
from tests.support.hosting import get, serve_command

SOURCES = ["css", "js", "py", "hatch_build.py", "index.html", "package-lock.json", "package.json"]
SOURCES += ["pyproject.toml", "pyscript.toml", "run.py", ".gitignore"]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A fresh copy of the sources, in a folder whose name has a space and an accent."""
    folder = tmp_path_factory.mktemp("copy") / "José games"
    folder.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


@pytest.fixture
def play(browser, tmp_path):
    def serve_and_play(*command, env=None):
        with serve_command(*command, cwd=tmp_path, env=env) as port:
            assert b"Mozilla Public License" in get(port, "/licences.txt").body
            visitor = Visitor(browser, f"http://{LOOPBACK}:{port}/")
            page = visitor.open("#/shapes?row=SCS&equations=SC=S,SS=C")
            assert page.locator("[data-zone=row] [data-shape]").count() == 3
            visitor.close()
            assert visitor.problems == []

    return serve_and_play


@pytest.fixture
def install_and_play(play, tmp_path):
    def install(requirement):
        venv.create(tmp_path / "venv")
        scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "pip", "--python", tmp_path / "venv", "install", requirement)
        play(scripts / "swapsolve", env=os.environ | {"PATH": str(scripts)})  # With no Node.js.

    return install


def test_the_readme_command_serves_a_fresh_checkout(checkout, play):
    play(sys.executable, checkout / "run.py")


def test_a_wheel_carries_the_site(checkout, install_and_play, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, checkout)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "swapsolve/site/built/licences.txt" in archive.namelist()
    install_and_play(wheel)


@pytest.mark.skipif(not shutil.which("git"), reason="no git on PATH")
def test_an_install_from_a_git_url_carries_the_site(checkout, install_and_play):
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    author = ["-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgSign=no"]
    run("git", *author, "commit", "--message", "Sources", cwd=checkout)
    install_and_play(f"git+{checkout.as_uri()}")
