"""Fixed places on a board: `teach` one from tapped photos, or `load` one that was saved.

survey and teaching make a plan and examples, which saving stores. finding and artwork give the board's pose
in a picture. reader judges each place's patch, by cover, light, colours and outline. scene joins the two.
"""

from vision.board.look import BoardLook, load
from vision.board.teaching import teach

__all__ = ["BoardLook", "load", "teach"]
