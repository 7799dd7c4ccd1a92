import json

from games.models import SiteSettings
from tests.support.browsing import become_guest, check_accessible
from tests.support.server import wait_for


def test_a_guest_on_a_phone_reads_what_is_stored_and_downloads_it(new_page):
    SiteSettings.objects.create(contact="https://example.org/" + "long" * 30)
    page = new_page(viewport={"width": 375, "height": 667})
    page.goto("/accounts/signup/")
    check_accessible(page)
    become_guest(page)
    page.get_by_role("link", name="Privacy").click()
    # The server keeps its settings for a moment.
    wait_for(lambda: page.reload() and page.locator(".as-typed").count())
    check_accessible(page)
    named = set(page.locator("main code").all_text_contents())
    assert {cookie["name"] for cookie in page.context.cookies()} <= named
    assert set(page.evaluate("Object.keys(localStorage)")) <= named

    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert json.loads(download.value.path().read_text())["players"][0]["is_guest"]
    for path in ("/accounts/", "/accounts/delete/"):
        page.goto(path)
        check_accessible(page)
