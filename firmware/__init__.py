"""Devices: cameras, NFC readers, buttons, lights and sound. No rules."""
