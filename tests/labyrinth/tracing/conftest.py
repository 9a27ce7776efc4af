import subprocess

import pytest

from labyrinth.tracing.running import record


@pytest.fixture
def traced(tmp_path):
    def trace(text, *arguments):
        (tmp_path / "theirs.py").write_text(text, encoding="utf-8")
        return record(str(tmp_path / "theirs.py"), arguments, [], subprocess.DEVNULL)

    return trace
