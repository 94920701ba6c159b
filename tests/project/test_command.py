import os
import pty
import subprocess
import time

import pytest

from tests.servers import BIN, serving

COMMAND = BIN / "perceptron-playground"


def test_a_taken_port_is_named(address):
    port = address.split(":")[-1].strip("/")
    result = subprocess.run([COMMAND, "--port", port], capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert f"Cannot listen on 127.0.0.1:{port}: Address already in use" in result.stderr


@pytest.mark.parametrize("option", [["--port", "70000"], ["--workers", "0"], ["--port", "x"]])
def test_a_bad_option_is_named(option):
    result = subprocess.run([COMMAND, *option], capture_output=True, text=True, timeout=60)
    assert f"argument {option[0]}: must be a whole number" in result.stderr


def test_several_workers_serve_a_run(visit):
    with serving("--workers", "2") as address:
        visit(f"{address}#preset=xor&step=3998").shows(status="max_epochs")


@pytest.fixture
def browser_stub(tmp_path):
    """An environment whose browser writes down the address that it is given, and that file."""
    stub = tmp_path / "browser"
    stub.write_text(f'#!/bin/sh\ncd {tmp_path}\necho "$1" > part && mv part opened\n')
    stub.chmod(0o755)
    return os.environ | {"BROWSER": str(stub)}, tmp_path / "opened"


def test_a_browser_opens_from_a_terminal_only(browser_stub):
    env, opened = browser_stub
    with serving(env=env):
        time.sleep(0.5)
    assert not opened.exists()

    reader, terminal = pty.openpty()
    with subprocess.Popen([COMMAND, "--port", "0"], stdout=terminal, env=env) as process:
        for _ in range(600):
            if opened.exists():
                break
            time.sleep(0.05)
        process.terminate()
    printed = os.read(reader, 1000).decode()
    os.close(reader)
    os.close(terminal)
    assert f"is at {opened.read_text().strip()} " in printed
