"""All that is kept on disk: the log of games, the boxes and the settings."""
