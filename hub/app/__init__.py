"""All the wiring: real or simulated parts are picked here, and each room is handed what it uses."""
