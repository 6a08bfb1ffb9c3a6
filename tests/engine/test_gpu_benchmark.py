"""The GPU benchmark runs to its end on tiny models, so that it is ready when a GPU is at hand."""

import subprocess
import sys
from pathlib import Path


def test_it_reports_every_figure():
    command = [sys.executable, "-m", "benchmarks.gpu_speed", "--tiny"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("pairs of about") == done.stdout.count("without the tap") == 2
