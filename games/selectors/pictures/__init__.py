"""What one viewer may see, ready for a template.

No picture holds the hole card, the shoe, an unrevealed seed or a secret number.
"""
