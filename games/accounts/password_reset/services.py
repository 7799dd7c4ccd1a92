import logging
import time

from axes.utils import reset as forget_failed_sign_ins
from django.conf import settings
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from games.accounts.password_reset import outbox
from games.accounts.services import end_sign_ins
from games.common.meters import Allowance, Meter
from games.common.site import site_settings
from games.common.transactions import writing
from games.models import User
from games.rules.typed import one_line

EMAILS_TO_ONE_ADDRESS = Allowance(3, 3600)

emails_sent = Meter()

logger = logging.getLogger(__name__)


def is_offered() -> bool:
    return bool(settings.EMAIL_HOST and settings.SITE_URL)


def send_links(email: str) -> None:
    """One email, with a link for each active account that has this address."""
    share = {email.casefold(): EMAILS_TO_ONE_ADDRESS}
    if settings.RATE_LIMITS and emails_sent.spend(share, time.monotonic()):
        return
    users = [user for user in PasswordResetForm().get_users(email) if isinstance(user, User)]
    if not users:
        return
    site_name = one_line(site_settings().name)
    context = {"site_name": site_name, "links": [(user.username, _link(user)) for user in users]}
    body = render_to_string("accounts/reset_email.txt", context)
    subject = _("Reset your password at %(site_name)s") % {"site_name": site_name}
    message = EmailMessage(subject, body, to=[users[0].email])
    outbox.post(message, f"a password reset for user {users[0].pk}")


def finish(user: User, *, keep: str | None) -> None:
    """Saves the new password, and signs out whoever knew the old one."""
    with writing():
        user.save(update_fields=["password"])
        end_sign_ins(user, keep=keep)
        forget_failed_sign_ins(username=user.name_key)
    logger.info("User %d reset their password", user.pk)


def _link(user: User) -> str:
    parts = urlsafe_base64_encode(b"%d" % user.pk), default_token_generator.make_token(user)
    # Never the request's Host, which its sender chooses.
    return f"{settings.SITE_URL}{reverse('reset-password', args=parts)}"
