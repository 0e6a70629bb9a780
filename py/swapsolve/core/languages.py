"""The languages on offer, each named in itself. All but English have a catalogue in locales/."""

ENGLISH = "en"
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "ar": "العربية",
    "zh-CN": "简体中文",
}

#: A word that changes before a sound, which no catalogue can foresee where a placeholder follows:
#: the word, what it becomes, and a pattern for the start of what comes next.
SOUND_CHANGES = {
    "es": (
        # "Ana e Inés" and "x e y", but "agua y hielo" and "Ana y Yago".
        ("y", "e", r"[ií]|(h[ií]|y)(?![aeiouáéíóú])"),
        # "siete u ocho", "7 u 8" and "10 u 11", but "10 o 110".
        ("o", "u", r"h?[oó]|8|11(\.?\d{3})*(?!\d)"),
    )
}


def catalogue_name(language: str) -> str:
    """As gettext's tools write it: zh_CN."""
    return language.replace("-", "_")
