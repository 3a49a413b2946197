"""Which of the laptop's addresses the phones in the room are likeliest to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

_VIRTUAL = re.compile(
    r"^(br-|veth|virbr|vmnet|vboxnet|tun|tap|utun|wg|zt|ppp|ipsec|lxc|lxd|cni)"
    r"|docker|podman|vethernet|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|hamachi",
    re.IGNORECASE,
)
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Interface(NamedTuple):
    name: str
    address: str
    wifi: bool = False
    leased: bool = False
    """Given by a router, for a time."""
    virtual: bool = False


def ranked(interfaces: Iterable[Interface]) -> list[str]:
    """Their addresses, the likeliest first."""
    return list(dict.fromkeys(each.address for each in sorted(interfaces, key=_doubts)))


def _doubts(interface: Interface) -> tuple[bool, ...]:
    """The gravest first."""
    address = IPv4Address(interface.address)
    return (
        address.is_link_local,
        interface.virtual or bool(_VIRTUAL.search(interface.name)),
        # The laptop is that network's router, as it is for a virtual machine.
        interface.address.endswith(".1"),
        not interface.wifi,
        not interface.leased,
        not any(address in network for network in _HOME_NETWORKS),
    )
