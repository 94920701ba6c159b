import shutil
from urllib.parse import urljoin

import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect

from perceptron_playground.web.server import app
from tests.playground import DESKTOP, PHONE, Playground
from tests.servers import serving

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return TestClient(app)


@pytest.fixture(scope="session")
def address():
    with serving() as found:
        yield found


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    expect.set_options(timeout=15_000)
    return browser_type_launch_args | {
        "executable_path": shutil.which("chromium"),
        # classroom.test is loopback under a name that browsers do not trust as they do localhost.
        "args": ["--host-resolver-rules=MAP classroom.test 127.0.0.1"],
    }


@pytest.fixture
def visit(browser, address):
    """Opens a fragment, a path or an address in a new browser profile.

    The test fails if the page logs an error, or asks anything of another host.
    """
    contexts, complaints = [], []

    def open_page(where="", *, phone=False, before=None, **options):
        url = urljoin(address, where if where.startswith(("http", "/")) else f"#{where}")
        device = PHONE if phone else DESKTOP
        contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | device | options))
        playground = Playground(contexts[-1].new_page(), touch=phone)
        playground.watch(url, complaints)
        if before:
            before(playground.page)
        playground.page.goto(url)
        return playground

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
