"""Who may sign up."""

import re

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from games.common.site import site_settings
from games.models.moderation import Invitation
from games.models.tokens import CODE_PATTERN
from games.rules.errors import Refusal


def why_cannot_sign_up(code: str) -> str:
    if not site_settings().signup_open:
        return _("Sign-up is closed on this site. Ask its operator for an account.")
    if not site_settings().invitation_only or _invitations(code).exists():
        return ""
    if code:
        return _("That invitation link has been withdrawn, or is not whole. Ask for a new one.")
    return _("Sign-up on this site is by invitation. Ask its operator for a link.")


def admit(code: str) -> None:
    """Call it in the transaction that makes the account."""
    if reason := why_cannot_sign_up(code):
        raise Refusal(reason)
    if code:
        _invitations(code).update(sign_ups=F("sign_ups") + 1)


def _invitations(code: str) -> QuerySet[Invitation]:
    """A link that is pasted from a sentence may bring its full stop along."""
    found = re.match(CODE_PATTERN, code.strip().lower())
    return Invitation.objects.filter(code=found[0]) if found else Invitation.objects.none()
