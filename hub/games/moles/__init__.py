"""Up and Down at the table."""
