"""Sets up a checkout and runs it. It needs only Python 3.11 and Node.js 18, or newer.

python3 run.py serve    build the site and serve it (any other swapsolve command works too)
python3 run.py test     run every test, or with --quick the quick ones (more words go to pytest)
python3 run.py lint     check the style, the types and the layers
python3 run.py phrases  bring the catalogues up to date with the phrases in the source
"""

import contextlib
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
#: One for each core, but each may run a browser. `-n 0` turns them off, as for --pdb.
WORKERS = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
TEMPLATE = Path("build", "messages.pot")
#: Babel's own keywords are the names and arguments of the functions in core/messages.py.
EXTRACT = [
    *("-m", "babel.messages.frontend", "--quiet", "extract", "--mapping-file=pyproject.toml"),
    *("--project=swapsolve", "--add-comments=Translators:", "--sort-by-file", "py"),
]
UPDATE = ["-m", "babel.messages.frontend", "update", "--no-wrap", "--ignore-obsolete"]


def set_up(command, advice):
    # To stderr, so that stdout holds only what the command itself prints.
    if subprocess.call([str(word) for word in command], stdout=sys.stderr) != 0:
        sys.exit(advice)


def install(requirement):
    """Install into .venv, unless this very pyproject.toml has been installed there."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + requirement.encode()
    stamp = VENV / ("installed-" + hashlib.sha256(recipe).hexdigest()[:16])
    if stamp.exists() and PYTHON.exists():
        return
    print("Installing into .venv. This needs the network, once.", file=sys.stderr, flush=True)
    if not (PYTHON.exists() and any(SCRIPTS.glob("pip*"))):
        advice = "Could not make .venv. On Debian or Ubuntu, install python3-venv first."
        set_up([sys.executable, "-m", "venv", "--clear", VENV], advice)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    set_up([*pip, "--editable", requirement], "Could not install. Pip's message is above.")
    stamp.touch()


def run(command, cwd=None):
    """Run a command in place of this process, so that Ctrl+C and other signals reach it."""
    words = [str(word) for word in command]
    os.chdir(cwd or os.curdir)
    if os.name != "nt":
        os.execv(words[0], words)
    with contextlib.suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(words))


def main(words):
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Swap & Solve needs Python 3.11 or newer. This is " + sys.version.split()[0])
    if not words or words[0] in ("-h", "--help"):
        print(__doc__)
    elif words[0] == "test":
        install(str(ROOT) + "[dev]")
        # The workers must all collect the same tests, even those that come from a set.
        os.environ.setdefault("PYTHONHASHSEED", "0")
        run([PYTHON, "-m", "pytest", *WORKERS, *words[1:]], cwd=ROOT)
    elif words[0] == "lint":
        install(str(ROOT) + "[dev]")
        codes = [subprocess.call([str(SCRIPTS / tool), *rest], cwd=ROOT) for tool, *rest in LINTERS]
        sys.exit(1 if any(codes) else 0)
    elif words[0] == "phrases":
        install(str(ROOT))
        (ROOT / TEMPLATE).parent.mkdir(exist_ok=True)
        subprocess.run([PYTHON, *EXTRACT, "--output-file", TEMPLATE], cwd=ROOT, check=True)
        for catalogue in sorted(ROOT.glob("py/swapsolve/locales/*.po")):
            files = ["--input-file", TEMPLATE, "--output-file", catalogue]
            subprocess.run(
                [PYTHON, *UPDATE, *files, "--locale", catalogue.stem], cwd=ROOT, check=True
            )
    else:
        install(str(ROOT))
        run([PYTHON, "-m", "swapsolve", *words])


if __name__ == "__main__":
    main(sys.argv[1:])
