"""What a sticker means: on the tap pad, in a hole of the wired meadow, and while it is being enrolled."""
