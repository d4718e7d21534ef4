"""How a host is reached: through which proxy, and, for someone other than the owner, at which public address."""

import ipaddress
import socket
import urllib.request
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

import httpx

# IPv6 ranges that count as global but carry an IPv4 address in their last 32 bits: NAT64, and the older "compatible".
_CARRY_IPV4 = (ipaddress.ip_network("64:ff9b::/96"), ipaddress.ip_network("::/96"))
_UNICAST_IPV6 = ipaddress.ip_network("2000::/3")


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if any(ip in network for network in _CARRY_IPV4):
            return is_public(str(ipaddress.IPv4Address(ip.packed[-4:])))
        if inner := ip.ipv4_mapped or ip.sixtofour:
            return is_public(str(inner))
        return ip.is_global and ip in _UNICAST_IPV6
    return ip.is_global and not ip.is_multicast


def proxy_for(url: str) -> str | None:
    """The proxy that `https_proxy`, `no_proxy` and their kin, or the system's settings, name for this address."""
    parts, proxies = urlsplit(url), urllib.request.getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or urllib.request.proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _resolve(host: str) -> list[str]:
    return list(dict.fromkeys(str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)))


def _transport(proxy: str | None) -> httpx.BaseTransport:
    return httpx.HTTPTransport(proxy=proxy)


@dataclass(frozen=True)
class Network:
    """The outside world, and how much of it one fetch will put up with."""

    resolve: Callable[[str], Sequence[str]] = _resolve
    transport: Callable[[str | None], httpx.BaseTransport] = _transport
    seconds: float = 60
    connect_seconds: float = 10
    megabytes: int = 50
    redirects: int = 8
    retries: int = 2
