"""Playing without eyes: what the four buttons and the tokens do."""
