"""All that is said and asked."""
