"""Simulators that only tests use. Those that the demo needs too are in `firmware.sim`."""
