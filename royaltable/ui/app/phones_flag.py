"""What `--phones` asks for. The command line reads it before Qt is loaded."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple


class Where(NamedTuple):
    """What is left out is chosen."""

    address: str = ""
    port: int | None = None

    def __str__(self) -> str:
        return self.address if self.port is None else f"{self.address}:{self.port}"


def read_where(text: str) -> Where:
    """Raises ValueError unless it is ADDRESS, ADDRESS:PORT, :PORT or empty."""
    address, colon, port = text.partition(":")
    address = "127.0.0.1" if address == "localhost" else address
    if address and (IPv4Address(address).is_unspecified or IPv4Address(address).is_multicast):
        raise ValueError(text)
    if colon and not (re.fullmatch("[0-9]{1,5}", port) and int(port) <= 65535):
        raise ValueError(text)
    return Where(address, int(port) if colon else None)
