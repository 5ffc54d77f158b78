"""A libcamera with one simulated sensor, for the real picamera2 to run on. Start with `install.pi_camera`."""
