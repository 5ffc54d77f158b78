"""The printable kit. It is made from the boxes alone, and never sees a game."""
