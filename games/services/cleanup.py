def clean_up() -> bool:
    return False
