import gzip
import hashlib
import json
import re

import pytest

from tests.servers import ROOT


@pytest.mark.parametrize("path", ["/", "/docs", "/healthz", "/static/built/playground.js"])
def test_every_response_is_strict_and_revalidated(client, path):
    response = client.get(path)
    assert response.status_code == 200
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert response.headers["cache-control"] == "no-cache"


def test_an_unchanged_module_is_not_sent_again(client):
    tag = client.get("/static/built/playground.js").headers["etag"]
    assert (
        client.get("/static/built/playground.js", headers={"if-none-match": tag}).status_code == 304
    )


def test_the_built_page_is_of_todays_sources():
    static = ROOT / "static"
    names = (path.relative_to(static).as_posix() for path in static.rglob("*"))
    sources = sorted(name for name in names if re.fullmatch(r"(js|css|vendor)/.*\.(js|css)", name))
    digest = hashlib.sha256(b"".join((static / name).read_bytes() for name in sources))
    built = json.loads((static / "built/manifest.json").read_bytes())
    assert built["sources"] == digest.hexdigest(), "Run: npm run build"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_first_plot_needs_under_109_kilobytes(client, language):
    page = client.get("/", params={"lang": language})
    needed = set(re.findall(r'"(static/\S+\.(?:js|css))"', page.text))
    parts = [page.content, *(client.get(path).content for path in needed)]
    assert len(needed) > 2
    assert sum(len(gzip.compress(part, 5)) for part in parts) < 109_000
