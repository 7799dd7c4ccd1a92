def review_waiting() -> bool:
    return False
