"""Stand-ins for the hardware: the chips beneath the real libraries, and a table under a camera."""
