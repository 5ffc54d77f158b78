"""Fixed places on a board: `teach` one from tapped photos, or `load` one that was saved.

`planning` and `teaching` make a plan and examples, which `saving` stores. `finding` and `artwork` give the
board's pose in a picture. `measuring` takes a place's `cover` and `light`, and `classifier` names its piece
by `colours` and `shapes`. `places` joins these for the tracker. A flat is our own small picture of the board.
"""

from vision.board.look import BoardLook, load
from vision.board.teaching import teach

__all__ = ["BoardLook", "load", "teach"]
