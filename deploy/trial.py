"""Run by the installer with a new release's Python, before that release replaces the old one."""

import sys
from importlib import import_module
from pathlib import Path

from hub.doctor.checks import check_vision
from hub.formats.config import read_config
from hub.formats.errors import BadInput


def trouble(config: Path) -> str | None:
    try:
        read_config(config)
    except BadInput as error:
        return str(error)
    import_module("hub.app.real")
    if Path(str(import_module("numpy").__file__)).is_relative_to(sys.prefix):
        return "pip installed its own numpy, which would break picamera2"
    finding = check_vision()
    return None if finding.level == "ok" else finding.detail


if __name__ == "__main__":
    sys.exit(trouble(Path(sys.argv[1])))
