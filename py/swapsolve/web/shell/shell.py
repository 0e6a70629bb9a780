"""Opens screens, hands them what the player does, and redraws."""

from collections.abc import Callable
from functools import partial
from random import Random

from swapsolve.core.keyboards import ordinary
from swapsolve.core.messages import _, pgettext, sentences
from swapsolve.core.refusal import NothingYet, Refusal
from swapsolve.core.route import Route, last_game_link
from swapsolve.play.host import BACKSTAGE
from swapsolve.web.device import Device
from swapsolve.web.packs import pack_holding
from swapsolve.web.shell.app import App
from swapsolve.web.shell.frame import Frame
from swapsolve.web.shell.problems import Crashed, Empty, Loading, Unopened, crash_report
from swapsolve.web.shell.routes import pack_for, screen_for
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import Actions, Address
from swapsolve.web.ui.board import Board

NAME = "Swap & Solve"
#: The worker starts once the first screen has settled, as starting it slows the page.
WORKER_DELAY_SECONDS = 0.3


class Shell:
    def __init__(self, device: Device, random: Random) -> None:
        self.device = device
        self.app = App(device, random, self.run)
        self.screen = Screen(self.app, Route())
        self._frame = Frame(self.screen)
        self._actions, self._board = Actions(), Board()
        self._screen_is_new = False

    def start(self, link: str) -> None:
        self.app.take_up_profile()
        self.app.link = link
        self.open(link)
        self.device.after(WORKER_DELAY_SECONDS, self.app.jobs.start_worker)

    def open(self, link: str) -> None:
        self.app.next_link = link
        self.app.redraw()

    def act(self, address: Address, *more: object) -> None:
        """Make a control's call. An input adds its text or its files."""
        if call := self._actions.find(address):
            self._take(partial(call, *more))

    def typed(self, name: str, text: str, address: Address | None) -> None:
        self.screen.fields[name] = text
        if address:
            self.act(address, text)
        else:
            self.screen.form.save()

    def drop(self, piece: str, place: str) -> None:
        self._take(lambda: self.screen.dropped(piece, place))

    def press(self, key: str) -> bool:
        """Take a key that was pressed outside any input. True if it meant something."""
        key = ordinary(key, keep_raised=True)
        if self.app.dialog:
            if key == "Escape":
                self._take(self.app.close_dialog)
            return key == "Escape"
        if key == "?":
            self._take(self._frame.show_keys)
            return True
        if len(key) == 1 and not self.app.preferences.shortcuts:
            return False
        for shortcut in self.screen.keys:
            if shortcut.to_press == key:
                self._take(shortcut.action)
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
        self.app.notify(_("This game went on in another tab. Here it is now."))
        self.run(lambda: self.app.go(last_game_link(self.app.link), replace=True))
        return True

    def run(self, step: Callable[[], object]) -> None:
        """Take one step and redraw. Every event comes through here, so no error is lost."""
        self._guarded(partial(self._step, step))

    def _step(self, step: Callable[[], object]) -> None:
        try:
            if self.app.replace_lost_player():
                # Not even leaving the screen may save anything more for them.
                self._put_up(Screen(self.app, Route()))
            elif step() is BACKSTAGE:
                return
        except Refusal as refusal:
            self.screen.refused(refusal)
        while self.app.next_link is not None:
            self._change_screen(self.app.next_link)
        self.screen.form.save()
        self.app.look_after_work()
        self._draw()

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            report = crash_report(error, self.app.link)
            self.app.next_link = None
            self._put_up(Crashed(self.app, report))
            self._draw()
            self.device.report_error(report)

    def _take(self, action: Callable[[], object]) -> None:
        """Do what the player asked for, unless they were looking at a game that has moved on."""
        if self.catch_up():
            return
        if self.app.dialog and self.app.dialog.is_menu:
            self.app.close_dialog()
        self.app.notices.clear_problem()
        self.run(action)

    def _change_screen(self, link: str) -> None:
        self.app.next_link = None
        if not self.screen.outdated:
            self.screen.hidden()
        self.screen.form.save()
        self.app.arrive_at(link)
        try:
            route = Route.parse(link)
            if (pack := pack_for(route)) and not self.device.has_pack(pack):
                self._put_up(Loading(self.app, pack))
            else:
                self._put_up(screen_for(route)(self.app, route))
            self.screen.open()
            if self.screen.goes_back and self.app.trail:
                self.screen.parent = self.app.trail[-1]
        except NothingYet as nothing:
            self._put_up(Empty(self.app, nothing))
        except Refusal as refusal:
            self._put_up(Unopened(self.app, refusal.reason))
        except ModuleNotFoundError as error:
            # What a link holds may need a pack too, as a class code with Balance in it does.
            if not (pack := pack_holding(error.name or "")) or self.device.has_pack(pack):
                raise
            self._put_up(Loading(self.app, pack))
            self.screen.open()

    def _put_up(self, screen: Screen) -> None:
        self.screen.forget()
        self.screen = screen
        self._frame = Frame(screen)
        self._actions, self._board = Actions(), Board()
        self.app.close_dialog()
        self.app.notices.leave_screen()
        self._screen_is_new = True

    def _draw(self, *, hurried: bool = True) -> None:
        app, title = self.app, self.screen.title
        self._board.keep_only(app.language.shown)
        with self._actions.collecting():
            page = self._board.draw(self._frame.view, hurried=hurried)
        full_title = pgettext("window title", "{screen} · {app}", screen=title, app=NAME)
        self.device.show(
            page,
            NAME if title in ("", NAME) else str(full_title),
            new_screen=self._screen_is_new,
            focus=app.next_focus,
        )
        self._screen_is_new, app.next_focus = False, None
        if hurried and (app.announcements or self._board.is_behind):
            self.device.after_paint(partial(self._guarded, self._finish))

    def _finish(self) -> None:
        """Do what was left for after the frame that answers a tap."""
        if self._board.is_behind:
            self._draw(hurried=False)
        words, self.app.announcements = self.app.announcements, []
        if words:
            self.device.announce(str(sentences(*words)))
