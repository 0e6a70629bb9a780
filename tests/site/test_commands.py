import json
import socket

import pytest

from swapsolve.cli.main import main
from swapsolve.site import current, lan, store
from swapsolve.site.checkout import read_tree
from swapsolve.site.server import LOOPBACK, SiteServer

WIFI, DOCKER, OWN = ("wlan0", "192.168.1.20"), ("docker0", "172.17.0.1"), ("lo", "127.0.0.1")


@pytest.fixture(autouse=True)
def _built(site, monkeypatch):
    monkeypatch.setattr(current, "current_site", lambda: site)


@pytest.fixture
def serve(monkeypatch, tmp_path, capsys):
    """Run `serve` on made-up adapters until it would wait. Gives its output and its address."""
    bound = []
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setattr(
        SiteServer, "server_bind", lambda server: bound.append(server.server_address)
    )
    for step in ("server_activate", "serve_forever", "compress_all"):
        monkeypatch.setattr(SiteServer, step, lambda server: None)

    def run(*flags, adapters=()):
        monkeypatch.setattr(lan, "local_addresses", lambda: adapters)
        assert main(["serve", *flags]) == 0
        return capsys.readouterr().out, bound[-1]

    return run


def test_without_lan_it_listens_on_loopback_only(serve):
    text, address = serve()
    assert address == (LOOPBACK, 8427)
    assert "http://127.0.0.1:8427/" in text


def test_lan_shows_the_classroom_address_and_its_qr_code(serve):
    text, address = serve("--lan", adapters=[OWN, DOCKER, WIFI])
    assert address == ("0.0.0.0", 8427)
    assert "is at http://192.168.1.20:8427/" in text
    assert "try http://172.17.0.1:8427/" in text
    assert lan.qr_code("http://192.168.1.20:8427/") in text


@pytest.mark.parametrize("real", ["wlp3s0", "en0", "eth0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
@pytest.mark.parametrize(
    "other",
    [
        *("bridge100", "br0", "utun3", "ppp0", "tap0", "ztly5abcd", "vboxnet0", "unheard-of0"),
        *("TAP-Windows Adapter V9", "Fortinet SSL VPN Virtual Ethernet Adapter"),
        *("Microsoft Wi-Fi Direct Virtual Adapter", "PANGP Virtual Ethernet Adapter"),
    ],
)
def test_a_real_adapter_outranks_a_vpn_or_bridge_even_one_that_was_used_last(real, other):
    adapters = [(other, "10.8.0.2"), (real, "192.168.1.20")]
    assert lan.class_urls(adapters, 80, "http://10.8.0.2:80/")[0] == "http://192.168.1.20:80/"


def test_it_warns_only_when_the_address_has_changed(serve):
    moved = ("wlan0", "192.168.1.99")
    assert "Warning" not in serve("--lan", adapters=[WIFI])[0]
    assert "Warning" not in serve("--lan", adapters=[("eth0", "10.0.0.5"), WIFI])[0]
    assert "last time it was http://192.168.1.20:8427/" in serve("--lan", adapters=[moved])[0]
    assert "has changed" in serve("--lan", "--port", "9000", adapters=[moved])[0]


def test_it_says_when_there_is_no_network(serve):
    assert "on no network" in serve("--lan", adapters=[OWN])[0]


def test_this_computers_own_adapters_are_read():
    assert LOOPBACK in dict.fromkeys(host for _, host in lan.local_addresses())


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server((LOOPBACK, 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["serve", "--port", "65536"], "not a port"),
        (["serve", "--port", "eighty"], "not a port"),
        (["build"], "Say where"),
        (["build", ""], "empty"),
    ],
)
def test_bad_input_is_explained(words, cause, capsys):
    assert main([*words, "--json"]) == 2
    assert cause in json.loads(capsys.readouterr().out)["error"]


def test_build_writes_the_site_and_the_single_file(site, tmp_path, capsys):
    folder, file = tmp_path / "site", tmp_path / "game.html"
    assert main(["build", str(folder), "--single-file", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"folder": str(folder), "file": str(file)}
    assert site.items() <= read_tree(folder).items()
    assert file.read_bytes() == site[store.SINGLE_FILE]
