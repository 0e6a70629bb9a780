"""Players, their progress and backups."""

from tests.support.page import control

_SAVE = "css:.player-editor [type=submit]"
_ADA = ("#/profiles", control("add"), ("name", "Ada"), _SAVE, "#player")
_DELETED = (*_ADA, "css:.players .icon-button", "css:[data-action=delete]")

SCENES = {
    "profiles": _ADA,
    "profile-editor": ("#/profiles", "css:.players .icon-button"),
    "profile-refused": ("#/profiles", control("add"), _SAVE),
    "profile-deleted": _DELETED,
    "profile-erase": (*_DELETED, "css:[data-action=ask_to_erase]"),
    "progress": ("#/progress",),
    "backup": ("#/backup",),
}
