"""Everyone who plays on this device."""

from collections.abc import Iterator

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.storage.documents import ASIDE, Documents, new_writer
from swapsolve.storage.names import clean_name, unused_name
from swapsolve.storage.profile import DEFAULT_NAME, PICTURES, Profile

MOST_PROFILES = 60


class Profiles:
    def __init__(self, documents: Documents, wanted: str = "") -> None:
        """Starts with the wanted profile, or else with the one that played last."""
        self.documents = documents
        documents.expendable = self._expendable
        documents.recover()
        device = documents.fields("device")
        if "id" not in device:
            documents.save_fields("device", id=documents.new_id())
        present = {profile.id: profile for profile in self.active()}
        last = str(device.get("profile"))
        #: Each tab keeps its own, so that two children can play side by side.
        self.current = present.get(wanted) or present.get(last) or self.anyone()
        if last != self.current.id:
            self.switch_to(self.current)

    def by_id(self, profile_id: str) -> Profile:
        return Profile(self.documents, profile_id)

    def contents(self) -> dict[str, list[str]]:
        """The names of each profile's documents, without its prefix, by its id."""
        found: dict[str, list[str]] = {}
        for name in self.documents.names("p:"):
            profile_id, _colon, rest = name.removeprefix("p:").partition(":")
            found.setdefault(profile_id, []).append(rest)
        return found

    def everyone(self) -> list[Profile]:
        """All profiles by name, the deleted ones included."""
        profiles = sorted(map(self.by_id, self.contents()), key=lambda one: one.name.casefold())
        for profile in profiles:
            # Losing a name to damage must not hide the rest.
            if not profile.exists:
                self._begin(profile)
        return profiles

    def active(self) -> list[Profile]:
        return [profile for profile in self.everyone() if profile.is_active]

    def anyone(self) -> Profile:
        for profile in self.active():
            return profile
        profile = self.by_id(self.documents.new_id())
        self._begin(profile)
        return profile

    def switch_to(self, profile: Profile) -> None:
        self.current = profile
        self.documents.save_fields("device", profile=profile.id)

    def create(self, name: str, picture: str = PICTURES[0]) -> Profile:
        if len(self.contents()) >= MOST_PROFILES:
            raise Refusal(
                _("This device already has {most} players. Erase one first.", most=MOST_PROFILES)
            )
        profile = self.by_id(self.documents.new_id())
        self.rename(profile, name, picture)
        return profile

    def rename(self, profile: Profile, name: str, picture: str) -> None:
        name = clean_name(name)
        others = (other for other in self.active() if other.id != profile.id)
        if any(other.name.casefold() == name.casefold() for other in others):
            raise Refusal(
                _("Someone here is already called {name}. Add a letter or a number.", name=name)
            )
        profile.describe(name=name, picture=picture, shown_as="")

    def delete(self, profile: Profile) -> None:
        """Hide a profile. All its progress stays until it is erased."""
        profile.describe(deleted=True)
        if profile.id == self.current.id:
            self.switch_to(self.anyone())

    def restore(self, *returning: Profile) -> None:
        """Show these profiles, each under a name that nobody else here has."""
        ids = {profile.id for profile in returning}
        taken = []
        for other in self.active():
            if other.id in ids:
                continue
            namesake = next((one for one in returning if one.name == other.name), None)
            is_playing = other.id == self.current.id
            # A player whom nobody has named or used was only standing in.
            if (namesake or is_playing) and other.is_blank:
                self.documents.remove(other.prefix + "player")
                if is_playing:
                    self.switch_to(namesake or returning[0])
            else:
                taken.append(other.name)
        for profile in returning:
            taken.append(unused_name(profile.name, taken))
            if taken[-1] != profile.name:
                profile.describe(shown_as=taken[-1])
            if not profile.is_active:
                profile.describe(deleted=False)

    def erase(self, profile: Profile) -> None:
        names = self.documents.names
        self.documents.remove(*names(profile.prefix), *names(ASIDE + profile.prefix))
        # An old backup may bring the player back, with less in this device's share than it had.
        self.documents.save_fields("device", id=new_writer())

    def _begin(self, profile: Profile) -> None:
        # At time 0, so that a name given anywhere outranks it.
        self.documents.save(profile.prefix + "player", {"name": [0, DEFAULT_NAME]})

    def _expendable(self) -> Iterator[str]:
        replays = []
        for profile_id, names in self.contents().items():
            games = self.by_id(profile_id).games
            for record in games.expendable(game_keys(names)):
                replays.append((record.touched, games.document_name(record)))
        return (name for _touched, name in sorted(replays))


def game_keys(names: list[str]) -> set[str]:
    return {name.removeprefix("game:") for name in names if name.startswith("game:")}
