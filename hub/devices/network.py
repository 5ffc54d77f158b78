"""Where phones can find the box."""

import ipaddress

import ifaddr

# Wi-Fi and Ethernet as Linux and macOS name them, before bridges, containers and tunnels.
_HOME_ADAPTERS = ("wl", "en", "eth")


def home_address() -> str:
    """This computer's number on the home network, or localhost when it has none."""
    found = [
        (not adapter.name.startswith(_HOME_ADAPTERS), ipaddress.ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(rank, ip) for rank, ip in found if not (ip.is_loopback or ip.is_link_local)]
    return str(min(usable, key=lambda pair: pair[0])[1]) if usable else "localhost"
