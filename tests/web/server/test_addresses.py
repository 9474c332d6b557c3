"""Finding where phones can reach the PC. Its adapters are mocked, and nothing listens."""

import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from pitbook.cli.views.harmless import unstyled
from pitbook.cli.views.school.classroom import print_help_if_unreached, print_welcome, qr_lines
from pitbook.home import records_file
from pitbook.web.room import Room
from pitbook.web.server.addresses import reach_of
from pitbook.web.server.app import Site
from pitbook.web.server.limits import Limits
from pitbook.web.server.syllabus import syllabus_of
from rules.loading.loader import load_game
from trainer.records.database import open_records

WINDOWS = {
    "vEthernet (WSL)": "172.20.0.1",
    "Ethernet 2": "192.168.56.1",
    "Ethernet 3": "169.254.3.4",
    "Unplugged": "10.9.9.9",
    "Wi-Fi": "192.168.1.20",
    "Loopback Pseudo-Interface 1": "127.0.0.1",
}
LINUX = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "enp3s0": "10.0.0.5"}
MAC = {"lo0": "127.0.0.1", "utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "172.16.0.9"}


@pytest.fixture
def everywhere(monkeypatch):
    """The reach that --host 0.0.0.0 would have on a PC with these adapters."""

    def everywhere(adapters):
        addresses = {
            name: [
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
                SimpleNamespace(family=socket.AF_INET, address=address),
            ]
            for name, address in adapters.items()
        }
        states = {name: SimpleNamespace(isup=name != "Unplugged") for name in adapters}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.delattr(socket, "socket")
        return reach_of("0.0.0.0", "0.0.0.0", 8700)

    return everywhere


@pytest.fixture
def site(everywhere):
    reach = everywhere(WINDOWS)
    with open_records(records_file()) as db:
        syllabus = syllabus_of([load_game("three-card-poker", trust_bundled=True)], [])
        yield Site(Room(*syllabus, db, lambda: 0, reach.urls), reach, Limits())


@pytest.mark.parametrize(
    ("adapters", "hosts"),
    [
        pytest.param(WINDOWS, ["192.168.1.20", "172.20.0.1", "192.168.56.1"], id="Windows"),
        pytest.param(LINUX, ["10.0.0.5", "172.17.0.1", "10.8.0.2"], id="Linux"),
        pytest.param(MAC, ["172.16.0.9", "10.8.0.2", "192.168.64.1"], id="macOS"),
    ],
)
def test_the_classrooms_network_comes_first(everywhere, adapters, hosts):
    assert everywhere(adapters).hosts == hosts


def test_a_pc_on_no_network_has_only_loopback(everywhere):
    reach = everywhere({"lo": "127.0.0.1"})
    assert reach.urls == ["http://127.0.0.1:8700"]
    assert reach.is_loopback


def test_any_number_but_no_other_name_is_answered_to(everywhere):
    reach = everywhere(LINUX)
    assert reach.answers_to("10.0.0.77")
    assert not reach.answers_to("10.0.0.5.example.test")


def test_the_terminal_shows_the_networks_address_and_the_others(site, capsys):
    print_welcome(site, ascii_only=True)
    shown = capsys.readouterr().out
    link = f"http://192.168.1.20:8700/join/{site.room.keys.token}"
    assert link in shown
    assert unstyled("\n".join(qr_lines(link, is_unicode=False))) in shown
    assert "http://172.20.0.1:8700" in shown
    assert "http://127.0.0.1:8700/enter/" in shown
    assert "not for the internet" in " ".join(shown.split())


def test_the_qr_code_is_drawn_square_for_square():
    halves = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}
    rows = []
    for line in qr_lines("http://192.0.2.1:8700/join/token", is_unicode=True):
        rows += zip(*(halves[letter] for letter in unstyled(line)[2:]), strict=True)
    squares = segno.make_qr("http://192.0.2.1:8700/join/token").matrix
    assert [row[2:-2] for row in rows[2:-3]] == [tuple(row) for row in squares]


def test_help_is_given_until_a_phone_gets_through(site, capsys):
    client = site.app.test_client()
    client.get("/nothing", environ_base={"REMOTE_ADDR": "192.168.1.20"})
    print_help_if_unreached(site)
    advice = capsys.readouterr().err
    for obstacle in ("Windows Firewall", "Guest Wi-Fi", "VPN", "172.20.0.1"):
        assert obstacle in advice
    client.get("/nothing", environ_base={"REMOTE_ADDR": "192.168.1.31"})
    print_help_if_unreached(site)
    assert capsys.readouterr().err == ""
