from django.utils.translation import ngettext


def tries_in_words(tries: int) -> str:
    """For where it stands alone. A sentence has a plural of its own."""
    return ngettext("%(tries)s try", "%(tries)s tries", tries) % {"tries": tries}
