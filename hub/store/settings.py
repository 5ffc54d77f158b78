"""What the hub remembers between games, apart from the boxes."""

import secrets
from pathlib import Path

import msgspec

from hub.store.files import load_json, save_json

FORMAT = 1
# No letter or digit that is easily taken for another, since people copy the key by eye.
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Settings(msgspec.Struct, frozen=True):
    key: str


def load_settings(data: Path) -> Settings:
    """The first call makes the host's key."""
    path = data / "settings.json"
    if not path.exists():
        key = "-".join("".join(secrets.choice(_KEY_LETTERS) for _ in range(4)) for _ in range(4))
        save_json(path, Settings(key), FORMAT, mode=0o600)
    return load_json(path, Settings, FORMAT)
