def counted(number: int, noun: str, plural_ending: str = "s") -> str:
    return f"{number:,} {noun}{'' if number == 1 else plural_ending}"
