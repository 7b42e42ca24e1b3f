"""Where the server listens, and the names by which it may be asked for."""

import os
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from gunbai.text.normalise import fold
from gunbai.text.phrases import InputError, at

USUAL_PORT = 8573
_PORTS_TO_TRY = 20
_LOOPBACK = ("127.0.0.1", "localhost")


@dataclass(frozen=True)
class Addresses:
    port: int
    shared: bool = False
    public: str | None = None

    @classmethod
    def of(cls, listener: socket.socket, shared: bool, public: str | None) -> "Addresses":
        return cls(listener.getsockname()[1], shared, public)

    @property
    def local(self) -> str:
        return f"http://{_LOOPBACK[0]}:{self.port}"

    @property
    def for_players(self) -> list[str]:
        """The likeliest first. Looked up each time, since a laptop may change networks in the evening."""
        network = [f"http://{address}:{self.port}" for address in _network_addresses()] if self.shared else []
        return [*([self.public] if self.public else []), *network]

    def allows_origin(self, origin: str) -> bool:
        return origin in (f"http://{name}:{self.port}" for name in _LOOPBACK) or origin in self.for_players

    def allows_host(self, host: str) -> bool:
        """Any other name that leads here belongs to someone else's page, which hopes to read the answer."""
        names = (host, host.removesuffix(":443"), host.removesuffix(":80"), f"{host}:80")
        return any(self.allows_origin(f"{scheme}://{name}") for name in names for scheme in ("http", "https"))


def public_origin(url: str) -> str:
    try:
        parts = urlsplit(fold(url).lower())
        plain = parts.hostname and parts.port != 0 and parts.netloc.isascii() and not parts.username
    except ValueError:
        plain = False
    if not plain or parts.scheme not in ("http", "https") or parts.path.strip("/") or parts.query:
        raise InputError("error-public-url", value=url)
    return f"{parts.scheme}://{parts.netloc}".removesuffix({"http": ":80", "https": ":443"}[parts.scheme])


def listen(port: int | None, shared: bool) -> socket.socket:
    """With no port given, the first free one from the usual, so that links mostly outlive a restart."""
    for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else (port,):
        # The protocol is said outright, or asyncio leaves Nagle's delay on.
        listener = socket.socket(proto=socket.IPPROTO_TCP)
        if os.name != "nt":  # There it would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind(("0.0.0.0" if shared else _LOOPBACK[0], candidate))
            listener.listen(512)
        except OSError as error:
            listener.close()
            reason = error.strerror
        else:
            return listener
    with at("--port"):
        raise InputError("error-port", port=str(port or USUAL_PORT), reason=reason)


def _network_addresses() -> list[str]:
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    return [str(address) for address in sorted(usable, key=lambda one: not str(one).startswith("192.168."))]
