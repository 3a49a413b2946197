from itertools import permutations

import pytest

from royaltable.phones.addresses import Interface, ranked
from royaltable.ui.app.phones_flag import Where, read_where

LAPTOPS = {
    "linux with docker and a vpn": [
        Interface("wlp3s0", "192.168.1.23", wifi=True, leased=True),
        Interface("enp0s31", "10.0.0.7", leased=True),
        Interface("tun0", "10.8.0.6"),
        Interface("docker0", "172.17.0.1"),
    ],
    "windows with wsl": [
        Interface("Ethernet", "192.168.0.12", leased=True),
        Interface("Ethernet 2", "192.168.56.1"),
        Interface("vEthernet (WSL)", "172.29.16.1"),
        Interface("Wi-Fi", "169.254.3.9", wifi=True),
    ],
    "a mac on a hotspot": [
        Interface("en0", "172.20.10.2", wifi=True),
        Interface("en5", "192.168.2.9"),
        Interface("en7", "203.0.113.5"),
        Interface("corp", "100.101.1.2", virtual=True),
    ],
}


@pytest.mark.parametrize("laptop", LAPTOPS)
def test_the_likeliest_address_comes_first_in_whatever_order_they_are_listed(laptop):
    for listed in permutations(LAPTOPS[laptop]):
        assert ranked(listed) == [each.address for each in LAPTOPS[laptop]]


@pytest.mark.parametrize("where", [Where(), Where("127.0.0.1"), Where("127.0.0.1", 0), Where("", 8000)])
def test_the_flag_reads_back(where):
    assert read_where(str(where)) == where


@pytest.mark.parametrize(
    "text", ["0.0.0.0", "game.royaltable", "127.0.0.1:", "127.0.0.1:65536", "::1", ":-1"]
)
def test_the_flag_takes_only_one_address_and_a_real_port(text):
    with pytest.raises(ValueError):  # noqa: PT011
        read_where(text)
