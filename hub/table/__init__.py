"""Joins what the sensors see, and keeps the game in step with it."""
