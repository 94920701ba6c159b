"""The `perceptron-playground` command."""

import argparse
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Sequence

import uvicorn

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return read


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
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    return parser


def _claim_port(host: str, port: int) -> int:
    """Check that the port can be had before announcing it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        sys.exit(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host.")


def _open_when_up(host: str, port: int, address: str) -> None:
    for _ in range(300):
        try:
            socket.create_connection((host, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(address)
            return


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    port = _claim_port(options.host, options.port)
    host = _EVERY_ADDRESS.get(options.host, options.host)
    address = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    print(f"Perceptron Playground is at {address} (Ctrl+C stops it)", flush=True)
    if options.host in _EVERY_ADDRESS:
        print(f"Other devices reach it at this computer's network address, port {port}", flush=True)
    if sys.stdout.isatty() and not options.no_browser:
        threading.Thread(target=_open_when_up, args=(host, port, address), daemon=True).start()
    uvicorn.run(
        "perceptron_playground.web.server:app",
        host=options.host,
        port=port,
        workers=options.workers,
        log_level="warning",
    )
