from tests.support.commands import home

__all__ = ["home"]
