import os

# As the command does: worker threads only slow our small matrices down.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")

pytest_plugins = ["tests.support.browser"]
