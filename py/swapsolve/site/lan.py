"""Works out the address that a class should type, and remembers it from one day to the next."""

import contextlib
import io
import ipaddress
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import segno

#: Adapters that lead to virtual machines or a VPN, and not to the classroom. Linux and macOS give
#: short names, and Windows a description.
_VIRTUAL = re.compile(
    r"^(br\d|br-|cni|lx[cd]|podman|ppp|u?tun|tap|ipsec|veth|vir|vmenet|vnic|wg|zt)|anyconnect"
    r"|bridge|docker|hamachi|hyper-v|lynx|pangp|tailscale|tunnel|vbox|virtual|vmnet|vmware|vpn"
    r"|wintun|wireguard|zerotier"
)
#: Adapters that are known to be real, so that they beat a virtual one of a name never seen.
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe")


def local_addresses() -> list[tuple[str, str]]:
    """Each adapter's name, with each of its IPv4 addresses."""
    return [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def class_urls(addresses: Iterable[tuple[str, str]], port: int, last_url: str | None) -> list[str]:
    """The addresses that other devices could use, the likeliest first."""
    last_host = urlsplit(last_url or "").hostname

    def unlikeliness(entry: tuple[str, str]) -> tuple[bool, ...]:
        name, host = entry
        address = ipaddress.ip_address(host)
        name = name.lower()
        wireless = bool(_WIRELESS.search(name))
        real = wireless or bool(_WIRED.search(name))
        return (
            address.is_link_local,
            bool(_VIRTUAL.search(name)),
            not real,
            host != last_host,
            not address.is_private,
            not wireless,
        )

    usable = [entry for entry in addresses if not ipaddress.ip_address(entry[1]).is_loopback]
    return [f"http://{host}:{port}/" for _, host in sorted(usable, key=unlikeliness)]


def qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(out=drawing, compact=True)
    lines = drawing.getvalue().splitlines()
    # The blocks draw the light parts, so they must be white on black. Windows's console already is.
    if sys.stdout.isatty() and os.name != "nt":
        lines = [f"\033[97;40m{line}\033[0m" for line in lines]
    return "\n".join(lines)


def _memory() -> Path:
    state = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(state or Path.home() / ".local" / "state") / "swapsolve" / "lan-address"


def last_url() -> str | None:
    try:
        url = _memory().read_text("ascii").strip()
        return url if urlsplit(url).hostname else None
    except (OSError, ValueError):
        return None


def remember(url: str) -> None:
    with contextlib.suppress(OSError):  # A locked-down laptop can still serve.
        _memory().parent.mkdir(parents=True, exist_ok=True)
        _memory().write_text(url, "ascii")
