import pytest


@pytest.mark.parametrize("path", ["/", "/docs", "/healthz", "/static/js/config.js"])
def test_every_response_is_strict_and_revalidated(client, path):
    response = client.get(path)
    assert response.status_code == 200
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert response.headers["cache-control"] == "no-cache"


def test_an_unchanged_module_is_not_sent_again(client):
    tag = client.get("/static/js/config.js").headers["etag"]
    assert client.get("/static/js/config.js", headers={"if-none-match": tag}).status_code == 304
