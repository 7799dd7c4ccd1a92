"""The exact edge of the next round from a lasting shoe."""
