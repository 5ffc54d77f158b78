"""The files and lines that people hand to Molehill, read forgivingly and refused plainly."""
