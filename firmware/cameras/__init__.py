"""Live cameras, each a `firmware.signals.Camera`."""
