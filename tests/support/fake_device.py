"""A Device with no browser: storage in a dict, a clock that tests move, and a worker in line."""

import heapq
from datetime import UTC, datetime
from itertools import count
from types import SimpleNamespace

from babel.dates import format_date
from babel.numbers import format_decimal

from swapsolve.core.messages import Habits
from swapsolve.site.checkout import ROOT
from swapsolve.storage.store import StorageBlocked, StorageFull
from swapsolve.web.camera import READER_PACK, Lens
from swapsolve.web.device import Platform
from swapsolve.web.packs import PACKS
from swapsolve.web.shell import jobs

#: The smallest quota among browsers, in characters.
QUOTA = 2_500_000
START = 1_900_000_000.0


class FakeStorage:
    def __init__(self, items=None, quota=QUOTA):
        self.items = dict(items or {})
        self.quota = quota
        self.blocked = False

    @property
    def size(self):
        return sum(map(len, self.items)) + sum(map(len, self.items.values()))

    def _open(self):
        if self.blocked:
            raise StorageBlocked
        return self.items

    def get(self, key):
        return self._open().get(key)

    def set(self, key, text):
        old = self._open().get(key)
        growth = len(text) - len(old) if old is not None else len(key) + len(text)
        if growth > 0 and self.size + growth > self.quota:
            raise StorageFull
        self.items[key] = text

    def remove(self, key):
        self._open().pop(key, None)

    def keys(self):
        return list(self._open())


class FakeWorker:
    def __init__(self, device, on_reply, on_failure):
        self.device, self.on_reply, self.on_failure = device, on_reply, on_failure
        self.closed = False

    def send(self, request):
        if self.device.worker_fault == "fails":
            self.device.after(0, lambda: self.on_failure("it fell over"))
        elif self.device.worker_fault is None:
            self.device.after(
                self.device.worker_seconds, lambda: self.on_reply(jobs.answer(request))
            )

    def close(self):
        self.closed = True


class FakeDevice:
    address = "https://school.example/games/"
    platform = Platform()
    language = browser_language = "en"
    online = True
    #: What the browser answers when it is to share.
    share_outcome = "shared"
    #: A Lens, or the NoCamera with which it fails. `watcher` is set while it is on.
    camera = Lens()
    watcher = None

    def __init__(self, storage=None, time=START, tab_storage=None):
        self.storage = storage or FakeStorage()
        self.tab_storage = tab_storage or FakeStorage()
        self.time = self._opened = time
        self.offline = SimpleNamespace(
            state="ready",
            can_install=False,
            origin_kind="web",
            save_single_file=self._save_single_file,
        )
        self.html = self.title = self.link = ""
        self.theme = self.focus = self.clipboard = None
        self.announced, self.spoken, self.sounds, self.errors, self.requests = [], [], [], [], []
        self.downloads = {}
        self.shared = []
        self.workers = []
        #: None, "fails" or "hangs".
        self.worker_fault = None
        self.worker_seconds = 0
        self.packs = set()
        self.packs_fail = False
        #: How far the date has been set forward or back, which `steady_now` does not feel.
        self.date_shift = 0
        self._timers = []
        self._cancelled = set()
        self._numbers = count()

    def now(self):
        return self.time + self.date_shift

    def steady_now(self):
        return self.time - self._opened

    def today(self):
        return datetime.fromtimestamp(self.now(), UTC).date().isoformat()

    def after(self, seconds, callback):
        number = next(self._numbers)
        heapq.heappush(self._timers, (self.time + seconds, number, callback))
        return lambda: self._cancelled.add(number)

    def advance(self, seconds):
        end = self.time + seconds
        while self._timers and self._timers[0][0] <= end:
            when, number, callback = heapq.heappop(self._timers)
            self.time = max(self.time, when)
            if number not in self._cancelled:
                callback()
        self.time = end

    def after_paint(self, callback):
        callback()

    def show(self, page, title, *, new_screen, focus):
        self.html, self.title, self.focus = page.html, title, focus or self.focus

    def text_after_caret(self, box_id):
        return ""

    def set_link(self, link, *, replace):
        self.link = link

    def set_theme(self, theme):
        self.theme = theme

    def set_language(self, language):
        self.language = language
        locale = language.replace("-", "_")
        return Habits(
            lambda number: format_decimal(number, locale=locale),
            lambda day: format_date(day, "long", locale),
            is_right_to_left=language == "ar",
        )

    def announce(self, text):
        self.announced.append(text)

    def speak(self, text):
        self.spoken.append(text)

    def can_speak(self):
        return True

    def play(self, sound):
        self.sounds.append(sound)

    def copy(self, text, then):
        self.clipboard = text
        self.after(0, lambda: then(True))

    def paste(self, then):
        assert self.platform.can_paste
        self.after(0, lambda: then(self.clipboard))

    def share_text(self, text, then):
        assert self.platform.can_share_text
        self.shared.append(text)
        self.after(0, lambda: then(self.share_outcome))

    def _save_single_file(self, then):
        if self.online:
            self.downloads["swap-and-solve.html"] = ""
        self.after(0, lambda: then(self.online))

    def download(self, name, text, media_type):
        self.downloads[name] = text

    def open_camera(self, watcher, lens_id=""):
        assert READER_PACK in self.packs
        assert self.watcher is None, "the camera is on already"
        works = isinstance(self.camera, Lens)
        self.watcher = watcher if works else None
        self.requests.append(f"camera {lens_id}".strip())
        answer = self.after(0, lambda: (watcher.opened if works else watcher.failed)(self.camera))

        def close():
            answer()
            self.watcher = None

        return close

    def print(self):
        self.requests.append("print")

    def toggle_fullscreen(self):
        self.requests.append("fullscreen")

    def ask_for_lasting_storage(self):
        self.requests.append("lasting storage")

    def report_error(self, report):
        self.errors.append(report)

    def has_pack(self, name):
        return name in self.packs

    def load_pack(self, name, then):
        assert name in PACKS, f"no pack is called {name}"

        def arrive():
            if not self.packs_fail:
                self.packs.add(name)
            then(not self.packs_fail)

        self.after(0, arrive)

    def pack_file(self, name):
        patterns = [pattern for pack in self.packs for pattern in PACKS[pack].files]
        files = {path.name: path for pattern in patterns for path in ROOT.glob(pattern)}
        if name.endswith(".mo"):
            from swapsolve.site.loader import compiled_catalogue

            return compiled_catalogue(files[name.removesuffix(".mo") + ".po"])
        return files[name].read_bytes()

    def start_worker(self, on_reply, on_failure):
        self.workers.append(FakeWorker(self, on_reply, on_failure))
        return self.workers[-1]
