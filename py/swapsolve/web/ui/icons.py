"""Line icons, each one path on a 24 by 24 grid."""

from functools import cache

from markupsafe import Markup

_RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"
PATHS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "close": "M6 6l12 12M18 6L6 18",
    "check": "M5 13l4.5 4.5L19 7",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "unequal": "M4 9h16M4 15h16M15.5 4l-7 16",
    "home": "M3 11.5L12 4l9 7.5M6 10v10h12V10M10 20v-5h4v5",
    "undo": "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
    "redo": "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H15",
    "restart": "M5 4v5h5M5.3 9A7.5 7.5 0 1 1 5 14.5",
    "hint": "M9.5 21h5M9 17.5v-1.7a6.5 6.5 0 1 1 6 0v1.7z",
    "help": _RING + "M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.8.4-1.3 1-1.3 1.8M12 17v.01",
    "hand": "M8 13V6a1.5 1.5 0 0 1 3 0v5V4a1.5 1.5 0 0 1 3 0v7V5.5a1.5 1.5 0 0 1 3 0V12V8.5"
    "a1.5 1.5 0 0 1 3 0V15a6 6 0 0 1-6 6h-1.5c-2 0-3-1-4-2.5l-3.8-5a1.5 1.5 0 0 1 2.4-1.8z",
    "grid": "M4 4h16v16H4zM4 9.3h16M4 14.7h16M10 4v16",
    "play": "M8 5l11 7-11 7z",
    "pause": "M8 5v14M16 5v14",
    "shuffle": "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
    "settings": "M4 7h9m4 0h3M4 17h3m4 0h9M13 4.5h4v5h-4zM7 14.5h4v5H7z",
    "keyboard": "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
    "share": "M12 15V4M8 7.5l4-4 4 4M7.5 11H5v9h14v-9h-2.5",
    "copy": "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
    "download": "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
    "upload": "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
    "print": "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
    "edit": "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
    "delete": "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
    "erase": "M9 6h12v12H9l-6-6zM12.5 9.5l5 5M17.5 9.5l-5 5",
    "star": "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4L12 17.4l-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "calendar": "M4 6h16v14H4zM4 11h16M8 3.5v4M16 3.5v4",
    "endless": (
        "M12 12c-2-3-3.5-4-5.5-4a4 4 0 0 0 0 8c2 0 3.5-1 5.5-4s3.5-4 "
        "5.5-4a4 4 0 0 1 0 8c-2 0-3.5-1-5.5-4"
    ),
    "lab": "M9 3h6M10 3v6l-5.5 10 1 2h13l1-2L14 9V3M7.5 15h9",
    "cards": "M4 7h11v14H4zM8.5 3.5H19.5V17",
    "cube": "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
    "puzzle": "M4 8h4.5a2.8 2.8 0 1 1 4 0H17v4a2.8 2.8 0 1 1 0 4v4H4z",
    "book": "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
    "list": "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
    "person": "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 21a7.5 6 0 0 1 15 0",
    "people": (
        "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20a6.5 5.5 0 0 "
        "1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 15c2 .8 3.5 2.7 3.5 5"
    ),
    "computer": "M5 8h14v11H5zM12 8V4.5M9.5 12v1M14.5 12v1M10 16h4M2.5 12v3M21.5 12v3",
    "board": "M3 4h18v12H3zM8 21l2-5M16 21l-2-5M7 12l3-3 3 2 4-3",
    "trophy": (
        "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.7 5.5M17 6h3.5c0 3-1 5-3.7 5.5M12 15v5M8 20h8"
    ),
    "clock": _RING + "M12 7v5l3.5 2",
    "never": _RING + "M5.7 5.7l12.6 12.6",
    "flag": "M5 21V4h14l-3 4.5 3 4.5H5",
    "scales": "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
    "target": _RING + "M7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M12 12h.01",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "warning": "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.01",
    "camera": "M3 7h4l2-3h6l2 3h4v13H3zM8.5 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "speaker": "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
    "fullscreen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
}
#: These are mirrored on a page that runs right to left.
_DIRECTED = ("back", "next", "undo", "redo", "list")


@cache
def icon(name: str) -> Markup:
    svg = '<svg class="{}" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    return Markup(svg).format("icon icon-directed" if name in _DIRECTED else "icon", PATHS[name])
