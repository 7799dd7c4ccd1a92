from django.template.defaultfilters import pluralize


def counted(number: int, noun: str, plural_ending: str = "s") -> str:
    return f"{number:,} {noun}{pluralize(number, plural_ending)}"
