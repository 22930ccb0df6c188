"""Keeps every test, and every process that one starts, out of the user's own folders."""

import pytest


@pytest.fixture(autouse=True, scope="session")
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOLOPLUNDER_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PYTHONDEVMODE", "1")
        yield
