"""The log's format: one line an event, with nothing in it that opens a door."""

import logging
import re
import threading
from datetime import UTC, datetime

LONGEST_MESSAGE = 1000
HIDDEN = "[hidden]"

# Each match's first group is kept.
_SECRETS = [
    re.compile(pattern)
    for pattern in (
        # Even a mistyped link holds most of a code or token.
        r"(?i)(/t/|/rounds/|/accounts/reset/)[\w/-]{8,}",
        # A card's QR code leads to such an address.
        r"(?i)([?&]code=)[^\s&]+",
        r"(://[^\s/:@]*:)[^\s/]+(?=@)",
        # PostgreSQL quotes the row or the statement that it refused.
        r"(?m)^(DETAIL: |CONTEXT: |LINE \d+: ).*",
        r"(pbkdf2_sha\d+\$)\S+",
        # Codes, seeds, session keys and reset tokens; then CSRF tokens.
        r"\b()(?=[A-Za-z]*\d)[A-Za-z0-9]{32,}\b",
        r"()[a-z0-9]{20,}",
    )
]
_WRONG_HOST_ADVICE = re.compile(r"You may need to add .* to ALLOWED_HOSTS\.")

logger = logging.getLogger(__name__)


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when = datetime.fromtimestamp(record.created, UTC).astimezone()
        text = _without_secrets(record.getMessage())[:LONGEST_MESSAGE]
        text = _WRONG_HOST_ADVICE.sub("If that is this site's name, set TENSPOT_URL.", text)
        # A visitor's bad request is no fault in the code.
        if record.exc_info and getattr(record, "status_code", 500) >= 500:
            lines = _without_secrets(self.formatException(record.exc_info)).split("\n")
            text = " | ".join([text, *(line.strip() for line in lines if line.strip(" ^~"))])
        stamp = when.isoformat(timespec="milliseconds")
        return f"{stamp} {record.levelname} {record.name} {_escaped(text.strip())}"


def capture_strays() -> None:
    """Logs what Python would print raw to standard error."""
    logging.captureWarnings(True)
    threading.excepthook = lambda failure: logger.error(
        "A thread failed", exc_info=failure.exc_value
    )


def _without_secrets(text: str) -> str:
    for secret in _SECRETS:
        text = secret.sub(rf"\1{HIDDEN}", text)
    return text


def _escaped(text: str) -> str:
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in text)
