"""The host's key."""

import secrets
from pathlib import Path
from typing import Annotated

import msgspec

from hub.store import unmended
from hub.store.files import load_json, save_json

FORMAT = 1
NAME = "settings.json"
# No letter or digit that is easily taken for another, since people copy the key by eye.
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
KEY_SHAPE = "-".join([f"[{_KEY_LETTERS}]{{4}}"] * 4)


class Settings(msgspec.Struct, frozen=True):
    # An empty key would make everyone the host.
    key: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9-]{8,100}\Z")]


def read_settings(path: Path) -> Settings:
    return Settings(load_json(path, Settings, FORMAT).key.lower())


def save_settings(data: Path, settings: Settings) -> None:
    save_json(data / NAME, settings, FORMAT, mode=0o600)


def random_key() -> str:
    return "-".join("".join(secrets.choice(_KEY_LETTERS) for _ in range(4)) for _ in range(4))


def new_key(data: Path) -> None:
    save_settings(data, Settings(random_key()))


def load_settings(data: Path) -> Settings:
    """The first call makes the host's key."""
    if not unmended.is_usable(data / NAME):
        new_key(data)
    return read_settings(data / NAME)
