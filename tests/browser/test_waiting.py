"""A page that waits says so, and shows no old answer meanwhile."""

from playwright.sync_api import expect


def test_the_calculator_hides_its_last_answer_until_the_next_one_comes(new_page):
    page, held = new_page(), []
    page.goto("/odds/")
    page.route("**/odds/?*", lambda route: held.append(route))
    page.get_by_label("Rules", exact=True).select_option("Casino")
    expect(page.locator("#waiting")).to_have_text("Working it out…")
    expect(page.locator("#best")).to_be_hidden()
    expect(page.locator("#chart")).to_be_hidden()

    held.pop().fulfill(status=204)
    expect(page.locator("#waiting")).to_contain_text("No answer came")
    expect(page.locator("#best")).to_be_hidden()

    page.unroute("**/odds/?*")
    page.get_by_role("button", name="Work it out").click()
    expect(page.locator("#best h2")).to_be_visible()
    expect(page.locator("#best h2")).to_contain_text("Surrender")
    expect(page.locator("#waiting")).to_be_empty()


def test_the_simulator_hides_its_last_answer_while_it_plays(new_page):
    page = new_page()
    page.goto("/simulate/?player1=dealer&rounds=5")
    # With no content, the browser stays on the page, as it does while it waits.
    page.route("**/simulate/?*", lambda route: route.fulfill(status=204))
    page.get_by_role("link", name="Counting cards").click()
    expect(page.locator("#waiting")).to_have_text("Working it out…")
    expect(page.locator("#figures")).to_be_hidden()
