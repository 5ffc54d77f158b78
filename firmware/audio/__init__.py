"""Sound: speech engines, short tones, and the cards that play them."""
