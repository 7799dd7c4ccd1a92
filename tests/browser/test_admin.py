from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from playwright.sync_api import expect

from games.models import User
from tests.support.browsing import PHONE, button, check_accessible
from tests.support.visitor import PASSWORD


def test_an_operator_reads_the_stats_and_resets_a_class_on_a_phone(new_page):
    call_command("demo", players=3, rounds=20)
    # The real server does not know the tests' quick hasher.
    password = make_password(PASSWORD, hasher="pbkdf2_sha256")
    User.objects.create(username="Root", password=password, is_staff=True, is_superuser=True)
    page = new_page(**PHONE, color_scheme="dark")
    page.goto("/admin/stats/?by=week")
    page.get_by_label("Username").fill("root")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Log in").click()
    expect(page.locator("[data-figure=Rounds]")).to_have_text("20")
    check_accessible(page)

    page.get_by_label("Admin").get_by_text("Players").click()
    page.locator("#action-toggle").check()
    page.get_by_label("Action:").select_option("reset")
    button(page, "Go").click()
    page.get_by_label("Reason").fill("A new term")
    check_accessible(page)
    button(page, "Reset the bankroll").click()
    expect(page.locator(".messagelist")).to_contain_text("done for 7 players")
