"""The `perceptron-playground` command."""

import argparse
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn
from uvicorn.supervisors import Multiprocess

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return read


def _site_address(text: str) -> str:
    from .core import InputError
    from .links import site_address

    try:
        return site_address(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(error.cause) from error


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="perceptron-playground", description="Serve the Perceptron Playground."
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="address to listen on; 0.0.0.0 lets other devices in (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=_whole_number(0, 65535),
        default=8000,
        help="port to listen on; 0 picks a free one (default: %(default)s)",
    )
    parser.add_argument(
        "--workers",
        type=_whole_number(1, 256),
        default=1,
        help="server processes (default: %(default)s)",
    )
    parser.add_argument(
        "--share-url",
        type=_site_address,
        metavar="URL",
        help="a published playground that links, QR codes and embeds point at",
    )
    parser.add_argument(
        "--lessons", type=Path, metavar="DIR", help="a folder of your own lesson files to add"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    return parser


def _listen(host: str, port: int) -> socket.socket:
    """Left to uvicorn, whether `::` takes IPv4 would depend on the system and on `--workers`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        sys.exit(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host.")
    # asyncio turns off Nagle's 40 ms delay only on sockets that name their protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def _serve(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "perceptron_playground.web.server:app",
        workers=workers,
        log_level="warning",
        timeout_graceful_shutdown=1,
        timeout_keep_alive=30,
    )
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


def _add_lessons(folder: Path | None) -> None:
    from .teaching.lessons import LessonError, add_folder

    try:
        add_folder(folder)
    except LessonError as error:
        sys.exit(f"A lesson cannot be used. {error}")


def main(arguments: Sequence[str] | None = None) -> None:
    # The server's processes already fill the cores, so numpy's own threads would only spin.
    # That has to be said before numpy is imported, so this module imports the package late.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = _parser().parse_args(arguments)
    os.environ["PERCEPTRON_SHARE_URL"] = options.share_url or ""
    _add_lessons(options.lessons)
    listener = _listen(options.host, options.port)
    host, port = _EVERY_ADDRESS.get(options.host, options.host), listener.getsockname()[1]
    address = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    print(f"Perceptron Playground is at {address} (Ctrl+C stops it)", flush=True)
    if options.host in _EVERY_ADDRESS:
        kind = "IPv6" if options.host == "::" and not socket.has_dualstack_ipv6() else "network"
        print(f"Other devices reach it at this computer's {kind} address, port {port}", flush=True)
    if sys.stdout.isatty() and not options.no_browser:
        # The port is already listening, so the browser's request waits for the app to load.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    _serve(listener, options.workers)
