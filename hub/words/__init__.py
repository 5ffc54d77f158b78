"""The French and English catalogue, and the narrator."""
