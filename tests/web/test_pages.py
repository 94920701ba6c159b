import hashlib
import json
import re
import subprocess
import sys

import pytest

from tests.servers import ROOT

BUILT = json.loads((ROOT / "static/built/manifest.json").read_bytes())
SCRIPT = f"/static/{BUILT['scripts']['en']['playground'][0]}"
STYLES = f"/static/{BUILT['styles']['page']}"


@pytest.mark.parametrize("path", ["/", "/docs", "/healthz", "/static/built/manifest.json"])
def test_every_response_is_strict_and_revalidated(client, path):
    response = client.get(path)
    assert response.status_code == 200
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert response.headers["cache-control"] == "no-cache"


def test_an_unchanged_page_is_not_sent_again(client):
    tag = client.get("/").headers["etag"]
    assert client.get("/", headers={"if-none-match": tag}).status_code == 304
    assert client.get("/?lang=zh", headers={"if-none-match": tag}).status_code == 200


@pytest.mark.parametrize("path", ["/", SCRIPT, "/api/real/iris"])
def test_a_client_that_takes_no_gzip_gets_the_same_without(client, path):
    plain = client.get(path, headers={"accept-encoding": "identity"})
    assert "content-encoding" not in plain.headers
    assert plain.content == client.get(path).content


TYPES = {
    SCRIPT: "text/javascript",
    STYLES: "text/css",
    "/static/vendor/inter.woff2": "font/woff2",
    "/swagger/swagger-ui.css": "text/css",
}
WITH_A_CORRUPT_REGISTRY = """import mimetypes, sys
for path in sys.argv[1:]:
    mimetypes.add_type("text/plain", path[path.rindex("."):])
from fastapi.testclient import TestClient
from perceptron_playground.web.server import app
for path in sys.argv[1:]:
    print(TestClient(app).get(path).headers["content-type"].split(";")[0])
"""


def test_files_keep_their_types_whatever_the_system_calls_them():
    command = [sys.executable, "-c", WITH_A_CORRUPT_REGISTRY, *TYPES]
    served = subprocess.check_output(command, text=True, timeout=60).split()
    assert served == list(TYPES.values())


def test_the_style_sheet_has_safaris_prefix(client):
    styles = client.get(STYLES).text
    assert styles.count("-webkit-user-select:") == len(re.findall("[{;]user-select:", styles)) > 0


def test_the_built_page_is_of_todays_sources():
    static = ROOT / "static"
    names = (path.relative_to(static).as_posix() for path in static.rglob("*"))
    sources = sorted(name for name in names if re.fullmatch(r"(js|css|vendor)/.*\.(js|css)", name))
    digest = hashlib.sha256((ROOT / "app/perceptron_playground/locale/zh.po").read_bytes())
    digest.update(b"".join((static / name).read_bytes() for name in sources))
    assert BUILT["sources"] == digest.hexdigest(), "Run: npm run build"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_first_plot_needs_under_80_kilobytes_in_files_that_are_kept_for_good(client, language):
    page = client.get("/", params={"lang": language})
    linked = re.findall(r'(?:href|src)="(static/\S+\.(?:js|css))"', page.text)
    files = [client.get(path) for path in set(linked)]
    assert 2 <= len(files) <= 5
    assert sum(int(each.headers["content-length"]) for each in [page, *files]) < 80_000
    assert all("immutable" in each.headers["cache-control"] for each in files)
