import pytest

from soloplunder.storage import writer


@pytest.fixture
def short_logs(monkeypatch):
    """Compact every few steps."""
    monkeypatch.setattr(writer, "COMPACT_AFTER_BYTES", 600)
