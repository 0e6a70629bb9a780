"""Players, their progress and backups."""

SCENES = {
    "profiles": ("#/profiles", "New player", ("name", "Ada"), "Save", "#player"),
    "profile-editor": ("#/profiles", "Change Player"),
    "progress": ("#/progress",),
    "backup": ("#/backup",),
}
