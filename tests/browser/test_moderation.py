from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Permission
from django.utils import timezone
from playwright.sync_api import expect

from games.models import User
from games.models.moderation import Sanction
from tests.support.browsing import PHONE, become_guest, button, check_accessible, press
from tests.support.cast import shared_table
from tests.support.visitor import PASSWORD

NARROW = {**PHONE, "viewport": {"width": 375, "height": 667}}


def test_a_line_goes_from_report_to_suspension_to_its_end(new_page, ann):
    # The real server does not know the tests' quick hasher.
    password = make_password(PASSWORD, hasher="pbkdf2_sha256")
    staff = User.objects.create(username="Mo", password=password, is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="change_report"))
    path = f"/t/{shared_table(ann).code}/"
    reporter, rude, moderator = (new_page(**NARROW) for _ in range(3))
    become_guest(reporter, path)
    name = become_guest(rude, path).name
    rude.get_by_label("Message", exact=True).fill("You are all fools")
    press(rude, "Say")

    expect(reporter.locator("#chat")).to_contain_text("fools")
    reporter.get_by_role("link", name="Mute or report").click()
    check_accessible(reporter)
    button(reporter, "Report line").click()
    expect(reporter.get_by_text("Thank you.")).to_be_visible()
    reporter.get_by_role("link", name="Mute or report").click()
    reporter.locator("li", has_text=name).get_by_role("button", name="Mute").click()
    expect(reporter.locator("#chat-form")).to_contain_text("muted")
    rude.get_by_label("Message", exact=True).fill("Still here")
    press(rude, "Say")

    moderator.goto("/admin/")
    moderator.get_by_label("Username").fill("Mo")
    moderator.get_by_label("Password").fill(PASSWORD)
    button(moderator, "Log in").click()
    moderator.get_by_text("Reports waiting: 1").click()
    expect(moderator.locator("mark")).to_have_text("You are all fools")
    moderator.get_by_label("Reason").fill("No insults, please.")
    # Enter must not dismiss the report.
    moderator.get_by_label("Reason").press("Enter")
    moderator.get_by_label("For how long").select_option("An hour")
    check_accessible(moderator)
    button(moderator, "Suspend").click()
    expect(moderator.get_by_text("No report is waiting")).to_be_visible()

    expect(rude.locator("#suspended")).to_contain_text("No insults, please.")
    check_accessible(rude)
    expect(reporter.locator("#chat")).to_be_empty()
    for page in ("sanction", "invitation"):
        User.objects.filter(pk=staff.pk).update(is_superuser=page == "invitation")
        moderator.goto(f"/admin/games/{page}/")
        check_accessible(moderator)

    Sanction.objects.update(ends_at=timezone.now())
    expect(rude.locator("#suspended")).to_have_count(0, timeout=30_000)
    rude.get_by_label("Message", exact=True).fill("Sorry")
    press(rude, "Say")
    expect(rude.locator("#chat")).to_contain_text("Sorry")
