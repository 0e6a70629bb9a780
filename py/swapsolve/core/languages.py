"""The languages on offer, each named in itself. All but English have a catalogue in locales/."""

ENGLISH = "en"
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "ar": "العربية",
    "zh-CN": "简体中文",
}


def catalogue_name(language: str) -> str:
    """As gettext's tools write it: zh_CN."""
    return language.replace("-", "_")
