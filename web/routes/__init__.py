"""The API, an area to a module."""
