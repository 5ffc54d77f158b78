"""The one process that owns the game. Only `hub.rules` is a public interface."""
