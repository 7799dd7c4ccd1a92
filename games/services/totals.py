def tally_waiting() -> bool:
    return False
