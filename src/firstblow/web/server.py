"""Starting the table: the port first, then the campaign, then the browser."""

import errno
import gc
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import ifaddr

from firstblow.campaign.campaign import OpenCampaign
from firstblow.errors import Refusal
from firstblow.web.app import create_app
from firstblow.web.app_state import Address, AppState
from firstblow.web.stopping import TableServer

MOST_SOCKET_BYTES = 1024  # a page never sends anything on its socket
# A request waits this long for work in the background, each time that it reads or writes.
SWITCH_SECONDS = 0.0005
# Home routers first; the rest of the private ranges are as often a VPN's or a container's.
LIKELIEST_NETWORKS = ("192.168.", "10.", "172.")


def serve(path: Path, port: int, lan: bool, names: tuple[str, ...], browser: bool) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # it stops as cleanly as Ctrl-C does
    with suppress(KeyboardInterrupt), listen(port, lan) as listener, closing(OpenCampaign(path)) as campaign:
        address = Address(listener.getsockname()[1], lan_address(names) if lan else None, frozenset(names))
        app = AppState(campaign, address)
        link = f"http://127.0.0.1:{address.port}/?key={app.seating.add_printed()}"
        server = TableServer(
            create_app(app),
            app.lock,
            log_level="warning",
            access_log=False,  # a link's token would be in it
            proxy_headers=False,
            ws_max_size=MOST_SOCKET_BYTES,
            timeout_graceful_shutdown=2,
        )
        announce(path, link, lan)
        if browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        gc.freeze()  # or a key would now and then wait for a search through all that has been imported
        sys.setswitchinterval(SWITCH_SECONDS)
        server.run([listener])


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=128)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"port {port} is in use, perhaps by another Firstblow; stop that, or use --port"
            ) from None
        raise Refusal(f"cannot listen on port {port}: {error.strerror}") from None
    # asyncio does not do this for a socket that it is handed, and each reply's body would wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_address(names: tuple[str, ...]) -> str | None:
    """Read from the machine's adapters, so that it works with no internet."""
    addresses = [
        each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)
    ]
    likely = [each for start in LIKELIEST_NETWORKS for each in addresses if each.startswith(start)]
    others = [each for each in addresses if not each.startswith(("127.", "169.254."))]
    return next(iter([*names, *likely, *others]), None)


def announce(path: Path, link: str, lan: bool) -> None:
    print(f"The referee's link, which is for you alone: {link}", flush=True)
    players = (
        "Players scan the code on its Players page." if lan else "Start with --lan to let players' phones in."
    )
    print(f"Keeping everything in {path}\n{players} Ctrl-C stops.", file=sys.stderr, flush=True)
