"""The `serve` and `build` commands. They import the site package only when they run, as it is slow
to load and the other commands do not need it."""

import argparse
import contextlib
import errno
import json
import os
import threading
from pathlib import Path

from swapsolve.cli.report import Commands, Report, add_command
from swapsolve.core.refusal import Refusal

#: Fixed, because a browser keeps progress by address; and not 8000, which other programs share.
PORT = 8427
_EVERY_ADDRESS = "0.0.0.0"


def add_commands(commands: Commands) -> None:
    serve = add_command(commands, "serve", "Serve the game, after building it if need be.", _serve)
    serve.add_argument("--port", type=_port, default=PORT, metavar="N", help=f"default: {PORT}")
    serve.add_argument("--lan", action="store_true", help="serve other devices on this network too")
    build = add_command(
        commands, "build", "Write the static site, or the game as one file.", _build
    )
    build.add_argument("folder", nargs="?", type=_path, metavar="DIR", help="a folder for the site")
    build.add_argument("--single-file", type=_path, metavar="FILE", help="an HTML file to write")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"“{text}” is not a port from 0 to 65535")
    return int(text)


def _path(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(os.path.expanduser(text))


def _build(options: argparse.Namespace) -> Report:
    from swapsolve.site import current, store

    if not (options.folder or options.single_file):
        raise Refusal("Say where to build: “build DIR” or “build --single-file FILE”.")
    site = current.current_site()
    lines, fields = [], {}
    if options.folder:
        store.write_site(site, options.folder)
        lines.append(f"Wrote the site to {options.folder}. Any static host can serve it.")
        fields["folder"] = str(options.folder.resolve())
    if options.single_file:
        store.write_single_file(site, options.single_file)
        size = len(site[store.SINGLE_FILE]) / 1e6
        lines.append(f"Wrote the game to {options.single_file} ({size:.1f} MB). Open it to play.")
        fields["file"] = str(options.single_file.resolve())
    return Report("\n".join(lines), fields)


def _serve(options: argparse.Namespace) -> None:
    from swapsolve.site.current import current_site
    from swapsolve.site.server import LOOPBACK, SiteServer

    try:
        server = SiteServer({}, _EVERY_ADDRESS if options.lan else LOOPBACK, options.port)
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        cause = "it is in use. Is the game already being served?" if taken else f"{error.strerror}."
        raise Refusal(f"Cannot serve on port {options.port}: {cause} Or use --port.") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        server.site = current_site()
        url = f"http://{LOOPBACK}:{server.port}/"
        report = Report(f"Swap & Solve is at {url}", {"url": url})
        if options.lan:
            report = _lan_report(server.port, url)
        text = f"{report.text}\nPress Ctrl+C to stop."
        print(json.dumps(report.fields, ensure_ascii=False) if options.json else text, flush=True)
        threading.Thread(target=server.compress_all, daemon=True).start()
        server.serve_forever()


def _lan_report(port: int, own_url: str) -> Report:
    from swapsolve.site import lan

    before = lan.last_url()
    urls = lan.class_urls(lan.local_addresses(), port, before)
    if not urls:
        warning = "This computer is on no network, so no other device can reach it."
        return Report(
            f"Swap & Solve is at {own_url}\nWarning: {warning}",
            {"url": own_url, "warning": warning},
        )
    url, *others = urls
    lan.remember(url)
    lines = [lan.qr_code(url), f"Swap & Solve is at {url}", "Scan the code or type the address."]
    if others:
        lines.append(f"If devices cannot reach it, try {' or '.join(others)}")
    warning = ""
    if before and before != url:
        warning = (
            f"The address has changed: last time it was {before} and browsers keep progress by "
            "address. Pupils can load a backup that they saved, or get their progress back when "
            "this computer has its old address again."
        )
        lines.append(f"Warning: {warning}")
    return Report("\n".join(lines), {"url": url, "others": others, "warning": warning or None})
