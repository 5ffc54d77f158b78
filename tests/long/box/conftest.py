from tests.hub.box.conftest import exported, moles, tiles

__all__ = ["exported", "moles", "tiles"]
