"""Everyone who plays on this device."""

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject, read
from swapsolve.storage.names import clean_name, unused_name
from swapsolve.storage.profile import PICTURES, Badge, Profile
from swapsolve.storage.surroundings import Surroundings

MOST_PROFILES = 60
#: A backup is offered after this many games have been started since the last offer or export.
GAMES_BETWEEN_BACKUPS = 40


def _parse_device(data: JsonObject) -> JsonObject:
    return {
        "id": read(data, "id", str),
        "profile": read(data, "profile", str, ""),
        "since_backup": read(data, "since_backup", int, 0),
    }


class Profiles:
    def __init__(self, around: Surroundings, wanted: str = "") -> None:
        """Starts with the wanted profile, or else with the one that played last."""
        self.around = around
        device = around.vault.load("device", _parse_device) or {}
        self._device_id: str = device.get("id") or around.new_id()
        options = map(self.by_id, (wanted, device.get("profile", "")))
        present = (one for one in options if self._exists(one) and not one.badge.deleted)
        #: Each tab keeps its own, so that two children can play side by side.
        self.current = next(present, None) or self._anyone()
        if device.get("profile") != self.current.id:
            self.switch_to(self.current)

    def by_id(self, profile_id: str) -> Profile:
        return Profile(self.around, profile_id, self._device_id)

    def everyone(self) -> list[Profile]:
        """All profiles by name, the deleted ones included."""
        ids = {name.split(":")[1] for name in self.around.vault.names("p:")}
        return sorted(map(self.by_id, ids), key=lambda one: (one.badge.name.casefold(), one.id))

    def active(self) -> list[Profile]:
        return [profile for profile in self.everyone() if not profile.badge.deleted]

    def deleted(self) -> list[Profile]:
        return [profile for profile in self.everyone() if profile.badge.deleted]

    def switch_to(self, profile: Profile) -> None:
        self.current = profile
        self._update_device(profile=profile.id)

    def create(self, name: str, picture: str = PICTURES[0]) -> Profile:
        if len(self.everyone()) >= MOST_PROFILES:
            raise Refusal(f"This device already has {MOST_PROFILES} players. Erase one first.")
        profile = self.by_id(self.around.new_id())
        self.describe(profile, name, picture)
        return profile

    def describe(self, profile: Profile, name: str, picture: str) -> None:
        name = clean_name(name)
        for other in self.active():
            if other.id != profile.id and other.badge.name.casefold() == name.casefold():
                raise Refusal(f"Someone here is already called {name}. Add a letter or a number.")
        profile.badge = Badge(name, picture)

    def delete(self, profile: Profile) -> None:
        """Hide a profile. All its progress stays until it is erased."""
        profile.badge = profile.badge._replace(deleted=True)
        if profile.id == self.current.id:
            self.switch_to(self._anyone())

    def restore(self, profile: Profile) -> None:
        """Show a profile, under a name that nobody else here has."""
        for other in self.active():
            # A player whom nobody has named or used gives way, rather than make a "Player (2)".
            if other.id != profile.id and other.badge.name == profile.badge.name and other.is_blank:
                self.erase(other)
                if other.id == self.current.id:
                    self.switch_to(profile)
        taken = [other.badge.name for other in self.active() if other.id != profile.id]
        profile.badge = Badge(unused_name(profile.badge.name, taken), profile.badge.picture)

    def erase(self, profile: Profile) -> None:
        for name in self.around.vault.names(profile.prefix):
            self.around.vault.remove(name)

    @property
    def backup_is_due(self) -> bool:
        return bool(self._device()["since_backup"] >= GAMES_BETWEEN_BACKUPS)

    def count_game(self) -> int:
        """Count a new game. Gives how many this device has begun since its last backup."""
        games: int = self._device()["since_backup"] + 1
        self._update_device(since_backup=games)
        return games

    def reset_backup_reminder(self) -> None:
        self._update_device(since_backup=0)

    def _exists(self, profile: Profile) -> bool:
        return self.around.vault.text(profile.prefix + "badge") is not None

    def _anyone(self) -> Profile:
        for profile in self.active():
            return profile
        profile = self.by_id(self.around.new_id())
        profile.badge = Badge()
        return profile

    def _device(self) -> JsonObject:
        stored = self.around.vault.load("device", _parse_device)
        return stored or _parse_device({"id": self._device_id})

    def _update_device(self, **changes: object) -> None:
        self.around.vault.save("device", {**self._device(), **changes})
