"""The routes of My box: what a box holds, and teaching the camera to read it."""
