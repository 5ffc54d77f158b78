"""The vision tests, on the oldest OpenCV and numpy that a Pi may have, and on the newest."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TESTS = ["tests/vision", "tests/hub/play/test_whole_games.py", "tests/hub/cli/test_commands.py"]
# numpy 1.24 has no wheel after Python 3.11; the oldest that has one stands in for it there.
OLDEST_NUMPY = {11: "1.24.*", 12: "1.26.*"}.get(sys.version_info.minor, "2.*")


@pytest.mark.parametrize(
    "versions",
    [["opencv-python-headless==4.10.*", f"numpy=={OLDEST_NUMPY}"], ["opencv-python-headless", "numpy"]],
    ids=["oldest", "newest"],
)
def test_vision(versions, tmp_path):
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", tmp_path, "--upgrade"]
    subprocess.run([*install, *versions], check=True)
    script = f"""
import sys
sys.path.insert(0, {str(tmp_path)!r})
import tests.conftest, cv2, numpy, pytest
assert all(module.__file__.startswith({str(tmp_path)!r}) for module in (cv2, numpy))
sys.exit(pytest.main(["-q", *{TESTS!r}]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-2000:]
