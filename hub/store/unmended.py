"""Damaged files that the disk would not let us set aside. While their folder is open each counts as absent,
and is not written over, so that it can still be mended."""

from pathlib import Path

PATHS: set[Path] = set()  # only `Folder` changes it


def is_usable(path: Path) -> bool:
    return path not in PATHS and path.exists()
