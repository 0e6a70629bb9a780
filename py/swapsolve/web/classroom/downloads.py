"""Files that the classroom screens hand out."""

import re

from swapsolve.web.shell.app import App


def file_name(title: str, extension: str) -> str:
    """A name that every system can save."""
    words = re.findall(r"[^\W_]+", title)
    return f"{' '.join(words) or 'Swap and Solve'}.{extension}"  # untranslated: the name


def download_csv(app: App, title: str, text: str) -> None:
    app.device.download(file_name(title, "csv"), text, "text/csv;charset=utf-8")
