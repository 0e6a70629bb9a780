"""Players, their progress and backups."""

from tests.support.page import control

_ADA = ("#/profiles", control("add"), ("name", "Ada"), control("save_new"), "#player")
_DELETED = (*_ADA, "css:.players .icon-button", "css:[data-action=delete]")

SCENES = {
    "profiles": _ADA,
    "profile-editor": ("#/profiles", "css:.players .icon-button"),
    "profile-refused": ("#/profiles", control("add"), control("save_new")),
    "profile-deleted": _DELETED,
    "profile-erase": (*_DELETED, "css:[data-action=ask_to_erase]"),
    "progress": ("#/progress",),
    "backup": ("#/backup",),
}
