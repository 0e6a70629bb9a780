"""Works out the address that a class should type, and remembers it from one day to the next."""

import contextlib
import io
import ipaddress
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import segno

#: Adapters that lead to virtual machines or a VPN, and not to the classroom.
_VIRTUAL = ("br-", "docker", "hyper-v", "tailscale", "tun", "veth", "vir", "vmnet", "vmware", "wg")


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
        virtual = any(word in name.lower() for word in _VIRTUAL)
        return virtual, address.is_link_local, host != last_host, not address.is_private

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
