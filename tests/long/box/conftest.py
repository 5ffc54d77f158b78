from tests.support.owners import exported, moles, tiles

__all__ = ["exported", "moles", "tiles"]
