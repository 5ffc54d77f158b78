"""Pictures in, labels out. No rules."""
