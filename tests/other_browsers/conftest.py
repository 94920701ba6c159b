"""The app with a watcher in its pages, and `launch`, which opens it in a new Firefox or WebKit."""

import asyncio
import os
import shutil
import socket
import threading
import warnings
from contextlib import ExitStack
from pathlib import Path

import pytest
import uvicorn
from fastapi import FastAPI, Response
from selenium import webdriver

from perceptron_playground.web.server import app
from tests.other_browsers.window import Window

# Nothing but the page under test may use the network.
QUIET_FIREFOX = {
    "app.update.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def firefox(preferences):
    options = webdriver.FirefoxOptions()
    options.page_load_strategy = "eager"
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    for name, value in (QUIET_FIREFOX | preferences).items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    """The driver starts its own MiniBrowser, with `--automation`."""
    options = webdriver.WebKitGTKOptions()
    # With "eager" too, this driver waits for a font that is held back.
    options.page_load_strategy = "none"
    # WebKit's background compiler can crash WebAssembly on Linux: see docs/development.md.
    environment = os.environ | {"JSC_useConcurrentJIT": "false"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with warnings.catch_warnings():
        # Selenium's class for this driver uses a deprecated part of selenium.
        warnings.filterwarnings("ignore", "setting remote_server_addr", DeprecationWarning)
        return webdriver.WebKitGTK(options, service)


@pytest.fixture
def font_may_load():
    """Clear it to hold the font's download back."""
    event = threading.Event()
    event.set()
    yield event
    event.set()


@pytest.fixture
def site(font_may_load):
    """The address of the app, with watch.js as each page's first script."""
    watched = FastAPI(openapi_url=None)

    @watched.get("/watch.js")
    def watcher():
        return Response(
            Path(__file__).with_name("watch.js").read_text(), 200, None, "text/javascript"
        )

    @watched.middleware("http")
    async def intercept(request, call_next):
        while request.url.path.endswith(".woff2") and not font_may_load.is_set():
            await asyncio.sleep(0.02)
        request.scope["headers"] = [h for h in request.headers.raw if h[0] != b"accept-encoding"]
        response = await call_next(request)
        if not response.headers.get("content-type", "").startswith("text/html"):
            return response
        page = b"".join([part async for part in response.body_iterator])
        page = page.replace(b"<title>", b'<script src="/watch.js"></script><title>', 1)
        del response.headers["content-length"]
        return Response(page, response.status_code, response.headers)

    watched.mount("/", app)
    server = uvicorn.Server(uvicorn.Config(watched, log_level="warning", ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        thread.start()
        yield address
        font_may_load.set()
        server.should_exit = True
        thread.join()


@pytest.fixture
def launch(site, monkeypatch):
    """Opens an address in a browser that holds nothing. The test fails if the page has an error."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    windows = []
    with ExitStack() as drivers:

        def open_window(name, address, preferences=None):
            driver = firefox(preferences or {}) if name == "firefox" else webkit()
            drivers.enter_context(driver)
            driver.set_window_size(1440, 900)
            driver.get(address)
            windows.append(Window(driver))
            return windows[-1]

        yield open_window
        assert [complaint for window in windows for complaint in window.complaints] == []
