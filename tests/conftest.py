import logging
import os

import pytest

# As the command does: worker threads only slow our small matrices down.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")

# So that a failed assertion in a helper shows its values.
pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.browser"]


class _Failures(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


@pytest.fixture(autouse=True)
def failed_steps():
    """The hub outlives a step or a job that fails, and only logs it. A test that expects one clears this."""
    failures = _Failures()
    loggers = [logging.getLogger(f"hub.play.{name}") for name in ("steps", "jobs", "worker")]
    for logger in loggers:
        logger.addHandler(failures)
    yield failures.records
    for logger in loggers:
        logger.removeHandler(failures)
    assert failures.records == []
