"""Where the site's sources are, and a cache for what is slow to make from them.

A cache entry is named by the hash of its inputs and appears by one rename, so builds that run at
the same time need no lock, and an interrupted one leaves nothing half-made.
"""

import gzip
import hashlib
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE.parents[1]
CACHE = ROOT / ".cache" / "site"


def digest(*parts: bytes | str) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def read_tree(folder: Path) -> dict[str, bytes]:
    """Every file under a folder, by its relative path, in order."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: paths[name].read_bytes() for name in sorted(paths) if paths[name].is_file()}


def cached_path(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The file or folder that `make` writes at the path it is given, made once for each key."""
    entry = CACHE / kind / key
    if not entry.exists():
        entry.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix="making-", dir=entry.parent))
        try:
            make(scratch / key)
            (scratch / key).rename(entry)
        except OSError:
            if not entry.exists():  # Otherwise another build got there first.
                raise
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    return entry


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    return cached_path(kind, key, lambda path: path.write_bytes(make())).read_bytes()


def compress(data: bytes) -> bytes:
    """Gzip with no time stamp, so that the same sources always give the same site."""
    return gzip.compress(data, compresslevel=7, mtime=0)


def cached_compress(data: bytes) -> bytes:
    return cached("gzip", digest(data), lambda: compress(data))
