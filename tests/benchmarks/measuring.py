import tempfile
from contextlib import contextmanager

from tests.support.bots import Bot

PASSWORD = "only for the benchmark"


def percentile(times, share):
    return sorted(times)[min(len(times) - 1, int(share * len(times)))]


def ms(seconds):
    return f"{seconds * 1000:,.1f} ms"


def report(measure, figure, beside="", ratio=None, target="", met=None):
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    times = "" if ratio is None else f"{ratio:.2f}x"
    print(f"{measure:<42}{figure:>12}  {beside:<30}{times:>7}  {target:<14}{verdict}", flush=True)


@contextmanager
def empty_site(**more):
    with tempfile.TemporaryDirectory(prefix="tenspot-bench-") as folder:
        yield {"TENSPOT_DATA": folder, "TENSPOT_RATE_LIMITS": "off", **more}


async def signed_in(server, path="/blackjack/"):
    bot = Bot(server.port, path=path)
    await bot.wire.request("/accounts/login/")
    await bot.wire.request("/accounts/login/", {"username": "player0", "password": PASSWORD})
    await bot.look()
    return bot
