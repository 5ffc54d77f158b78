"""My box: its lists, teaching the camera, and what is learnt in play."""
