"""Bytes on the wire."""

import re
from urllib.parse import urljoin

import httpx
from django.utils.text import compress_string

from tests.benchmarks.measuring import empty_site, report
from tests.support.bots import full_table
from tests.support.server import Server

ROUNDS_OF_MOVES = 400
LINKS = re.compile(r"""(?:src="|href="|url\("?|from "|import ")([^"')]+\.(?:js|css|svg|woff2))""")


def first_visit(url, cookies):
    """The page and everything that it loads, headers included, with an empty cache."""
    waiting, seen, total = [url], {url}, 0
    with httpx.Client(cookies=cookies, trust_env=False) as client:
        for address in waiting:
            response = client.get(address).raise_for_status()
            total += response.num_bytes_downloaded + sum(
                len(name) + len(value) + 4 for name, value in response.headers.raw
            )
            found = {urljoin(address, link) for link in LINKS.findall(response.text)}
            waiting += found - seen
            seen |= found
    return total


async def weight(options):
    longest, largest, visit = 0, 0, 0
    with empty_site() as site, Server(site) as server:
        bots = await full_table(server.port, number=1)
        for _ in range(ROUNDS_OF_MOVES):
            for bot in bots:
                await bot.look()
                if bot.choose():
                    await bot.move()
                    if len(bot.html) > longest:
                        longest = len(bot.html)
                        # A bot asks for no compression, so this does what the middleware would.
                        largest = max(largest, len(compress_string(bot.html.encode())))
                        visit = max(visit, first_visit(server.url + bot.path, bot.wire.cookies))
                    break
    for measure, size, most in (("First visit", visit, 150), ("Largest fragment", largest, 8)):
        figure, target = f"{size / 1000:.1f} KB", f"< {most} KB"
        report(f"{measure}, five seats", figure, "", None, target, size < most * 1000)
