"""Keeps what was typed or chosen on a form, over Back, a visit to another screen and a reload."""

from swapsolve.core.saved import read_dict
from swapsolve.storage.documents import Documents


class KeptForm:
    """It keeps a screen's `fields`, so a form holds its choices there too, as text."""

    def __init__(self, tab: Documents, profile_id: str, fields: dict[str, str]) -> None:
        self._tab = tab
        self._profile_id = profile_id
        self._fields = fields
        self._name = ""
        self._saved: dict[str, str] = {}

    def keep(self, name: str) -> bool:
        """Call it once the fields have their first values. True if it brought any back."""
        self._name = f"form:{self._profile_id}:{name}"
        kept = read_dict(self._tab.fields("tab"), self._name, str)
        self._fields |= kept
        self._saved = dict(self._fields)
        return bool(kept)

    def save(self) -> None:
        if self._name and self._fields != self._saved:
            self._saved = dict(self._fields)
            self._tab.save_fields("tab", **{self._name: self._saved})

    def done(self) -> None:
        """What the fields hold is saved or thrown away, so the next visit starts afresh."""
        self._tab.save_fields("tab", **{self._name: {}})
        self._saved = dict(self._fields)
