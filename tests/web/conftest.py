import pytest


@pytest.fixture
def read(client):
    def post(file, **query):
        return client.post("/api/import", content=file, params=query).json()

    return post
