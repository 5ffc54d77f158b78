"""The narrator: what is said aloud, when, and through which output."""
