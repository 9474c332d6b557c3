"""The addresses at which the server can be reached. Nothing is sent anywhere to find them."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple

import psutil

LOOPBACK = "127.0.0.1"

# What systems call the adapters of containers, virtual machines and VPNs, which no phone is on.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lxc|lxd|podman|ppp|tap|tun|utun|vbox|veth|virbr|wg|zt)"
    r"|bluetooth|hyper-v|nordlynx|tailscale|virtual|vmnet|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)
# On Windows, VirtualBox's adapter is named like any other Ethernet port.
_VIRTUALBOX = IPv4Network("192.168.56.0/24")


class Reach(NamedTuple):
    """Where a listening server can be reached."""

    # The likeliest first.
    hosts: list[str]
    port: int
    # Whether only this PC can reach it.
    is_loopback: bool
    # Whether it listens on all of this PC's addresses.
    is_everywhere: bool

    @property
    def urls(self) -> list[str]:
        in_brackets = [f"[{host}]" if ":" in host else host for host in self.hosts]
        return [f"http://{host}:{self.port}" for host in in_brackets]

    @property
    def own_url(self) -> str:
        """The address for a browser on this PC."""
        if self.is_everywhere:
            return f"http://{LOOPBACK}:{self.port}"
        return self.urls[0]

    def is_own(self, address: str | None) -> bool:
        """Whether a request from this address was made on this PC."""
        # A socket for IPv6 writes an IPv4 address with this prefix.
        return (address or "").removeprefix("::ffff:") in (LOOPBACK, *self.hosts)

    def answers_to(self, host: str) -> bool:
        """Whether a browser that asked for this host meant this server.

        Another site can point a name of its own at this PC, but not a number.
        """
        if host in ("localhost", *self.hosts):
            return True
        try:
            ip_address(host)
        except ValueError:
            return False
        # The PC may have been given a new address since the server started.
        return self.is_everywhere


def reach_of(asked_for: str, bound: str, port: int) -> Reach:
    """The reach of a server that was asked for a host, and whose socket has this address."""
    address = ip_address(bound)
    if not address.is_unspecified:
        hosts = list(dict.fromkeys([bound, asked_for.lower()]))
        return Reach(hosts, port, address.is_loopback, is_everywhere=False)
    hosts = network_addresses()
    return Reach(hosts or [LOOPBACK], port, is_loopback=not hosts, is_everywhere=True)


def network_addresses() -> list[str]:
    """This PC's IPv4 addresses on networks that are up, with a classroom's likeliest first."""
    states = psutil.net_if_stats()
    found = []
    for adapter, entries in psutil.net_if_addrs().items():
        if adapter in states and not states[adapter].isup:
            continue
        for entry in entries:
            if entry.family == socket.AF_INET:
                found.append((adapter, IPv4Address(entry.address)))
    found.sort(key=lambda pair: _doubts(*pair))
    usable = [each for _, each in found if not each.is_loopback and not each.is_link_local]
    return list(dict.fromkeys(map(str, usable)))


def _doubts(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    """The reasons to doubt that phones share a network, the gravest first."""
    is_virtual = bool(_VIRTUAL.search(adapter)) or address in _VIRTUALBOX
    return is_virtual, not address.is_private, not _WIRELESS.search(adapter)
