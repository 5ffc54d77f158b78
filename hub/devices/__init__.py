"""The workers that drive the devices, each on a thread of its own."""
