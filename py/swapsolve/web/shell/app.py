"""The running app: opens screens, hands them what the player does, and redraws."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from htpy import Node

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route, last_game_link
from swapsolve.core.saved import read
from swapsolve.storage.documents import Vault
from swapsolve.storage.profile import Profile
from swapsolve.storage.profiles import Profiles
from swapsolve.storage.surroundings import Surroundings
from swapsolve.web.device import Cancel, Device
from swapsolve.web.shell import jobs
from swapsolve.web.shell.frame import Dialog, frame
from swapsolve.web.shell.frame_actions import FrameActions
from swapsolve.web.shell.job_queue import Job, JobQueue
from swapsolve.web.shell.notices import Notices, Tone
from swapsolve.web.shell.preferences import Preferences
from swapsolve.web.shell.problems import Crashed, Unopened, crash_report
from swapsolve.web.shell.routes import screen_for
from swapsolve.web.shell.screen import Screen

NAME = "Swap & Solve"
#: The worker starts once the first screen has settled, as starting it slows the page.
WORKER_DELAY_SECONDS = 0.3
#: Firefox asks the player, so wait until there is something to keep.
GAMES_BEFORE_LASTING_STORAGE = 3


class App:
    def __init__(self, device: Device, random: Random) -> None:
        self.device = device
        self.random = random
        self.vault = Vault(device.storage)
        self._tab = Vault(device.tab_storage)
        player = self._tab.load("tab", lambda data: read(data, "profile", str))
        self.profiles = Profiles(Surroundings(self.vault, device.now, random), player or "")
        self.preferences = Preferences.of(self.profiles.current)
        self.notices = Notices(device, self.vault, self.redraw)
        self.dialog: Dialog | None = None
        self.link = "#/"
        self.screen = Screen(self, Route())
        self._frame_actions = FrameActions(self)
        self._jobs = JobQueue(device, self._worker_lost)
        self._next_link: str | None = None
        self._screen_is_new = False
        self._focus: str | None = None
        self._announcements: list[str] = []

    # What the device calls.

    def start(self, link: str) -> None:
        self._take_up_profile()
        self.open(link)
        self.device.after(WORKER_DELAY_SECONDS, self._jobs.start_worker)

    def open(self, link: str) -> None:
        self._next_link = link
        self.redraw()

    def act(self, action: str, *args: object) -> None:
        if self.catch_up():
            return
        if self.dialog and self.dialog.is_menu:
            self.dialog = None
        self.notices.clear_problem()
        owner = self.screen if hasattr(self.screen, f"on_{action}") else self._frame_actions
        self.run(lambda: getattr(owner, f"on_{action}")(*args))

    def typed(self, name: str, text: str, action: str | None, *args: str) -> None:
        self.screen.fields[name] = text
        if action:
            self.act(action, *args, text)

    def press(self, key: str) -> bool:
        """Take a key that was pressed outside any input. True if it meant something."""
        if self.dialog:
            if key == "Escape":
                self.act("close_dialog")
            return key == "Escape"
        if key == "?":
            self.act("show_keys")
            return True
        if len(key) == 1 and not self.preferences.shortcuts:
            return False
        for shortcut in self.screen.keys:
            if shortcut.key == key:
                self.act(shortcut.action, *shortcut.args)
                return True
        return False

    def set_visible(self, visible: bool) -> None:
        if visible and not self.catch_up():
            self.run(self.screen.shown)
        elif not visible and not self.screen.outdated:
            self.run(self.screen.hidden)

    def catch_up(self) -> bool:
        """Open the screen again if another tab has played on."""
        if not self.screen.outdated:
            return False
        self.notify("This game went on in another tab. Here it is now.")
        self.run(lambda: self.go(last_game_link(self.link), replace=True))
        return True

    def redraw(self) -> None:
        self.run(lambda: None)

    @property
    def thinking(self) -> bool:
        """Whether an answer from the worker is still to come."""
        return self._jobs.busy

    # What screens call.

    def go(self, link: str, *, replace: bool = False) -> None:
        """Open a link once the present action has ended."""
        self.device.set_link(link, replace=replace or link == self.link)
        self._next_link = link

    def set_link(self, link: str) -> None:
        """Change the address that a reload opens, staying on this screen."""
        self.link = link
        self.device.set_link(link, replace=True)

    def notify(
        self, text: str, *, tone: Tone = "info", offer: tuple[str, Callable[[], None]] | None = None
    ) -> None:
        """Show a short message. An offer is a button in it, such as ("Undo", restore)."""
        self.notices.show(text, tone, offer)
        self.announce(text)

    def announce(self, text: str) -> None:
        self._announcements.append(text)

    def focus(self, element_id: str) -> None:
        """Move the keyboard focus there after the next redraw."""
        self._focus = element_id

    def open_dialog(self, title: str, draw: Callable[[], Node]) -> None:
        self.dialog = Dialog(title, draw)

    def close_dialog(self) -> None:
        self.dialog = None

    def share(self, title: str, link: str) -> None:
        """Show a "#/…" link in full, with its QR code and a button that copies it."""
        from swapsolve.web.ui.sharing import share_panel

        self.open_dialog(title, lambda: share_panel(self.device, link))

    def set_preference(self, name: str, value: object) -> None:
        self.profiles.current.set_setting(name, value)
        self._take_up_profile()

    def switch_to(self, profile: Profile) -> None:
        # An offer such as "Undo" was made to the last player.
        self.notices.clear()
        self.profiles.switch_to(profile)
        self._take_up_profile()

    def game_begun(self) -> None:
        if self.profiles.count_game() == GAMES_BEFORE_LASTING_STORAGE:
            self.device.ask_for_lasting_storage()

    def ask(
        self,
        function: Callable[..., object],
        args: tuple[object, ...],
        deliver: Callable[[Callable[[], Any]], None],
    ) -> Cancel:
        request = jobs.request_for(function, args)
        job = Job(request, lambda reply: deliver(partial(jobs.result_of, reply)))
        self._jobs.add(job)
        return partial(setattr, job, "dropped", True)

    def run(self, step: Callable[[], object]) -> None:
        """Take one step and redraw. Every event comes through here, so no error is lost."""
        try:
            try:
                step()
            except Refusal as refusal:
                self.screen.refused(refusal)
            while self._next_link is not None:
                self._change_screen(self._next_link)
            self._draw()
        except Exception as error:
            report = crash_report(error, self.link)
            self._next_link = None
            self._put_up(Crashed(self, report))
            self._draw()
            self.device.report_error(report)

    def _change_screen(self, link: str) -> None:
        self._next_link = None
        if not self.screen.outdated:
            self.screen.hidden()
        self.link = link
        try:
            route = Route.parse(link)
            self._put_up(screen_for(route)(self, route))
            self.screen.open()
        except Refusal as refusal:
            self._put_up(Unopened(self, str(refusal)))

    def _put_up(self, screen: Screen) -> None:
        self.screen.forget()
        self.screen = screen
        self.dialog = None
        self.notices.leave_screen()
        self._screen_is_new = True

    def _draw(self) -> None:
        screen = self.screen
        html = str(frame(screen, self.dialog, self.notices.view))
        title = f"{screen.title} · {NAME}" if screen.title not in ("", NAME) else NAME
        self.device.show(html, title, new_screen=self._screen_is_new, focus=self._focus)
        self._screen_is_new, self._focus = False, None
        if self._announcements:
            self.device.announce(" ".join(self._announcements))
            self._announcements.clear()

    def _take_up_profile(self) -> None:
        self._tab.save("tab", {"profile": self.profiles.current.id})
        self.preferences = Preferences.of(self.profiles.current)
        self.device.set_theme(self.preferences.theme)

    def _worker_lost(self) -> None:
        text = "The background solver will not start, so the page may pause while it thinks."
        self.run(lambda: self.notify(text))
