class Refusal(Exception):
    """Something that cannot be done. The message is written for the person who tried."""
