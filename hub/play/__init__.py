"""The game under way: its session and thread, the referee, and following the table."""
