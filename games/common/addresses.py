"""Which addresses lead to this machine."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr


def is_wildcard(host: str) -> bool:
    address = _parsed(host)
    return address.is_unspecified if address else not host


def is_loopback(host: str) -> bool:
    """Whether this name leads every machine to itself."""
    if address := _parsed(host):
        return address.is_loopback or address.is_unspecified
    return host == "localhost" or host.endswith(".localhost")


def is_local(address: str) -> bool:
    """Whether this URL works only on the machine that serves it."""
    return is_loopback(urlsplit(address).hostname or "")


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_url(host: str, port: int) -> str:
    """Where others on the network reach a server that listens on `host`."""
    if not is_wildcard(host):
        return url(host, port)
    ips = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    found = [IPv4Address(ip.ip) for ip in ips if ip.is_IPv4]
    usable = [one for one in found if not one.is_loopback and not one.is_link_local]
    return url(str(usable[0]) if usable else "127.0.0.1", port)


def _parsed(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None
