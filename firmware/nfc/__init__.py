"""RC522 readers: the tap pad and the wired meadow. Start with `readers.Readers`."""
