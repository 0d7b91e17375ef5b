import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the driver forks its victims")
def test_a_process_killed_at_100_random_points_leaves_a_project_with_all_that_was_confirmed(tmp_path):
    command = [sys.executable, Path(__file__).with_name("crash_driver.py"), tmp_path / "crashing.dclex", "100"]
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    result = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=600)
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert sum(report["interrupted"].values()) == 100
    assert all(report["interrupted"][kind] >= 5 for kind in ("edit", "import_corpus", "import_lexicon", "run"))
    assert report["logs_left"] > 50
