"""What the browser tests do again and again."""

import re

from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect

from games.models import Player, Table
from tests.support.cast import plant_seed

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FIND_VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then((found) => found.violations)"


def button(page, label):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))


def choose_pace(context, pace):
    """As if chosen on an earlier visit."""
    context.add_init_script(f"""if (location.host) localStorage.pace ??= '"{pace}"'""")


def let_go(page):
    """A test is quicker than any hand. This keeps its next click from counting as a double one."""
    page.evaluate("""() => {
        const elsewhere = { detail: 1, clientX: -99, clientY: -99, bubbles: true };
        document.querySelector(".foot").dispatchEvent(new MouseEvent("click", elsewhere));
    }""")


def press(page, label):
    """Clicks, and waits until the answer is on the page."""
    let_go(page)
    with page.expect_response(lambda response: response.request.method == "POST"):
        button(page, label).click()
    # The next round's edge comes in its own time.
    expect(page.locator(".htmx-request:not(#edge *), .revealing")).to_have_count(0)


def become_guest(page, path="/blackjack/"):
    page.goto(f"/accounts/login/?next={path}")
    button(page, "Play as guest").click()
    page.wait_for_url(lambda url: url.endswith(path))
    return Player.objects.latest("id")


def bet(page, amount):
    page.get_by_label("Your bet").fill(str(amount))
    press(page, "Bet")


def type_seed(page, seed):
    page.get_by_text("Fair play").first.click()
    page.get_by_label("Your own seed").fill(seed)


def choose_deal(page, player, game, wanted):
    """Plants a server seed at the player's own table, and types the player seed that it needs."""
    plant_seed(Table.objects.get(owner=player, game=game), "lucky", wanted)
    page.reload()
    type_seed(page, "lucky")


def cards(page, whose="mine"):
    return page.locator(f"[data-hand={whose}] [data-card]")


def expect_balance(page, cents):
    expect(page.locator("[data-balance]")).to_have_attribute("data-balance", str(cents))


def check_accessible(page):
    page.wait_for_function("() => document.getAnimations().every(a => a.playState == 'finished')")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # The passes take longer to send here than to find.
    results = AxeResults({"violations": page.evaluate(FIND_VIOLATIONS)})
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def go_without_edges(page, but="none"):
    """A rules form in view asks for each preset's edge, which takes a new server seconds."""
    page.route(re.compile(rf"/presets/(?!{but}/).+/edge/"), lambda route: route.abort())
