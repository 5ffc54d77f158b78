"""The hub as the web sees it: views, and requests turned into work for the game's thread."""
