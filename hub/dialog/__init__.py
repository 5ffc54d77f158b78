"""All that is said and asked, and who sits where."""
