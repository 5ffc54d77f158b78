"""Checks each part, and says how to mend it."""
