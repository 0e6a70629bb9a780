"""What every screen can use: the device, the players, links, notices, dialogs and the worker."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from htpy import Node

from swapsolve.core.messages import Message, Words, _
from swapsolve.play.host import Sound
from swapsolve.play.preferences import Preferences
from swapsolve.storage.documents import Documents, Trouble
from swapsolve.storage.profile import Profile, Setting
from swapsolve.storage.profiles import Profiles
from swapsolve.storage.reminder import SOME_WORK, Reminder
from swapsolve.web.device import Cancel, Device
from swapsolve.web.shell import jobs
from swapsolve.web.shell.job_queue import Job, JobQueue
from swapsolve.web.shell.language import Language
from swapsolve.web.shell.notices import Notices, Offer, Tone
from swapsolve.web.voices import for_the_voice

#: How often work that is held in memory is offered to storage again.
SECONDS_BETWEEN_TRIES = 5
SECONDS_FOR_VOICES = 1
SECONDS_BEFORE_DECORATION = 0.15

PACK_MISSING = _("This part of the game could not be loaded. Check your connection.")


class Dialog(NamedTuple):
    title: Words
    draw: Callable[[], Node]
    #: A menu closes when anything in it is chosen.
    is_menu: bool = False


class App:
    def __init__(
        self, device: Device, random: Random, run: Callable[[Callable[[], object]], None]
    ) -> None:
        self.device = device
        self.random = random
        #: Takes a step that no tap caused, such as a timer's, and redraws.
        self.run = run
        self.documents = Documents(device.storage, device.now, random)
        #: Lasts over a reload, for this tab alone.
        self.tab = Documents(device.tab_storage, device.now, random)
        player = str(self.tab.fields("tab").get("profile", ""))
        self.profiles = Profiles(self.documents, player)
        self.reminder = Reminder(self.documents)
        stand_in = self.profiles.current
        self._lost_player = player not in ("", stand_in.id) and not stand_in.is_blank
        self._has_asked_to_last = self._will_try_again = False
        self.preferences = Preferences.of(self.profiles.current)
        self.notices = Notices(device, self.documents, self.redraw, self.read_aloud)
        self.language = Language(device, self.load)
        self.jobs = JobQueue(device, self._worker_lost)
        self.dialog: Dialog | None = None
        self.link = "#/"
        #: The links that led to this screen, the latest last.
        self.trail: list[str] = []
        # What the next redraw is to do.
        self.next_link: str | None = None
        self.next_focus: str | None = None
        self.announcements: list[Words] = []

    def today(self) -> str:
        return self.device.today()

    def redraw(self) -> None:
        self.run(lambda: None)

    # Getting about.

    def go(self, link: str, *, replace: bool = False) -> None:
        """Open a link once the present action has ended."""
        self.device.set_link(link, replace=replace or link == self.link)
        self.next_link = link
        if replace:
            self.link = link

    def arrive_at(self, link: str) -> None:
        """Coming back to a screen cuts the trail there, so that Back never goes in a circle."""
        trail = [*self.trail, self.link]
        paths = [earlier.partition("?")[0] for earlier in trail]
        path = link.partition("?")[0]
        self.trail = trail[: paths.index(path)] if path in paths else trail
        self.link = link

    def set_link(self, link: str) -> None:
        """Change the address that a reload opens, staying on this screen."""
        self.link = link
        self.device.set_link(link, replace=True)

    def reopen(self) -> None:
        self.go(self.link, replace=True)

    def focus(self, element_id: str) -> None:
        """Move the keyboard focus there after the next redraw."""
        self.next_focus = element_id

    def open_dialog(self, title: Words, draw: Callable[[], Node]) -> None:
        self.dialog = Dialog(title, draw)

    def close_dialog(self) -> None:
        self.dialog = None

    def load(self, pack: str, then: Callable[[], None]) -> None:
        """Call `then` once one of web/packs.py is here, which may be at once."""

        def arrived(came: bool) -> None:
            again = (_("Try again"), lambda: self.load(pack, then))
            self.run(
                then if came else partial(self.notify, PACK_MISSING, tone="problem", offer=again)
            )

        if self.device.has_pack(pack):
            then()
        else:
            self.device.load_pack(pack, arrived)

    def load_quietly(self, pack: str) -> None:
        """For decoration: fetch it once the screen is up, and redraw. A failure is not reported."""

        def fetch() -> None:
            self.device.load_pack(pack, lambda came: self.redraw() if came else None)

        if not self.device.has_pack(pack):
            self.device.after(SECONDS_BEFORE_DECORATION, fetch)

    # Telling the player.

    def notify(self, text: Words, *, tone: Tone = "info", offer: Offer | None = None) -> None:
        """Show a short message. An offer is a button in it, such as (_("Undo"), restore)."""
        self.notices.show(text, tone, offer)
        self.announce(text)

    def confirm_saved(self, text: Words) -> None:
        """Say that something is saved, added or taken in, but only if it is stored."""
        if self.documents.all_stored:
            self.notify(text, tone="good")
        else:
            self.notify(
                _("That is not saved yet. It will be lost if this tab closes."), tone="problem"
            )

    def announce(self, text: Words) -> None:
        self.announcements.append(text)

    def say(self, text: Words, *, aloud: bool | None = None) -> None:
        """Tell screen readers, and read aloud if `aloud` or, by default, the setting says so."""
        self.announce(text)
        if self.preferences.read_aloud if aloud is None else aloud:
            self.device.speak(for_the_voice(text))

    def read_aloud(self, text: Words) -> None:
        """For a tap on a speaker, whatever the setting."""

        def check() -> None:
            if not self.device.can_speak():
                self.run(lambda: self.notify(_("This device has no voice of its own.")))

        self.device.speak(for_the_voice(text))
        # Chrome lists its voices only a moment after it is first asked.
        self.device.after(SECONDS_FOR_VOICES, check)

    def sound(self, sound: Sound) -> None:
        if self.preferences.sounds:
            self.device.play(sound)

    # Handing things on.

    def share(self, title: Words, link: str) -> None:
        """Show a "#/…" link in full, with its QR code and a button that copies it."""
        from swapsolve.web.shell.sharing import share_panel

        self.open_dialog(title, lambda: share_panel(self.device, link, self.copy))

    def copy(self, text: str) -> None:
        def tell(copied: bool) -> None:
            failed = _("This browser will not copy. Select the text instead.")
            said: Message = _("Copied.") if copied else failed
            self.run(lambda: self.notify(said, tone="good" if copied else "problem"))

        self.device.copy(text, tell)

    def save_single_file(self) -> None:
        def tell(saved: bool) -> None:
            if saved:
                self.notify(_("The game is in your downloads."), tone="good")
            else:
                failed = _("The file could not be downloaded. Check your connection.")
                self.notify(failed, tone="problem", offer=(_("Try again"), self.save_single_file))

        self.notify(_("Downloading the game…"))
        self.device.offline.save_single_file(lambda saved: self.run(partial(tell, saved)))

    def print(self) -> None:
        # After the redraw, so that a menu that has just closed is not on the page.
        self.device.after(0, self.device.print)

    def fullscreen(self) -> None:
        self.device.toggle_fullscreen()

    def install(self) -> None:
        self.device.offline.install()

    # The player.

    def set_preference(self, name: str, value: object) -> None:
        self.profiles.current.set_setting(Setting(name, value), value)
        self.take_up_profile()

    def switch_to(self, profile: Profile) -> None:
        # An offer such as "Undo" was made to the last player.
        self.notices.clear()
        self.profiles.switch_to(profile)
        self.take_up_profile()

    def take_up_profile(self) -> None:
        self.tab.save_fields("tab", profile=self.profiles.current.id)
        self.preferences = Preferences.of(self.profiles.current)
        self.device.set_theme(self.preferences.theme)
        self.language.take_up(self.preferences.language)

    def replace_lost_player(self) -> bool:
        """If another tab has deleted or erased this tab's player, ask who is playing."""
        player = self.profiles.current
        if not (player.is_active or Trouble.BLOCKED in self.documents.troubles):
            if not player.exists:
                self.documents.forget(player.prefix)
            self.switch_to(self.profiles.anyone())
        elif not self._lost_player:
            return False
        self._lost_player = False
        self.go("#/profiles", replace=True)
        self.notify(_("This player was deleted in another tab. Choose who is playing."))
        return True

    def look_after_work(self) -> None:
        """After each step: count new work towards a backup, and see that held work is retried."""
        has_new_work = self.reminder.count_new_work()
        if has_new_work and not self._has_asked_to_last and self.reminder.work >= SOME_WORK:
            self._has_asked_to_last = True
            self.device.ask_for_lasting_storage()
        if Trouble.FULL in self.documents.troubles and not self._will_try_again:
            self._will_try_again = True
            self.device.after(SECONDS_BETWEEN_TRIES, lambda: self.run(self._try_again))

    def _try_again(self) -> None:
        self._will_try_again = False
        self.documents.flush()

    # The worker.

    @property
    def has_worker(self) -> bool:
        """If not, jobs run in the page, and hold it up."""
        return self.jobs.has_worker

    def ask(
        self,
        function: Callable[..., object],
        args: tuple[object, ...],
        deliver: Callable[[Callable[[], Any]], None],
    ) -> Cancel:
        fetched = set()

        def replied(reply: bytes) -> None:
            if (pack := jobs.pack_needed(reply)) and pack not in fetched:
                fetched.add(pack)
                self.load(pack, lambda: self.jobs.add(job))
            else:
                deliver(partial(jobs.result_of, reply))

        job = Job(jobs.request_for(function, args), replied)
        self.jobs.add(job)
        return partial(setattr, job, "dropped", True)

    def _worker_lost(self) -> None:
        text = _("The background solver will not start, so the page may pause while it thinks.")
        self.run(lambda: self.notify(text))
