"""Someone who uses the site only through its pages: no script, or as htmx would."""

from contextlib import contextmanager
from functools import cached_property
from urllib.parse import urljoin

import httpx
from bs4 import BeautifulSoup
from django.test import Client

PASSWORD = "correct horse 21"


class Form:
    """A form as it was on the page. It can be sent again, as a stale tab would."""

    def __init__(self, element, page_path):
        self.path = urljoin(page_path, element.get("action", ""))
        self.fields = {}
        for field in element.select("input[name], textarea[name], select[name]:has(option)"):
            if field.name == "select":
                option = field.select_one("[selected]") or field.option
                self.fields[field["name"]] = option["value"]
            elif field.get("type") not in ("checkbox", "radio") or field.has_attr("checked"):
                self.fields[field["name"]] = field.get("value", "on" * field.has_attr("checked"))


class Page:
    def __init__(self, html, path="", status=200, headers=None):
        self.html, self.path, self.status, self.headers = html, path, status, headers or {}

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "lxml")

    def text(self, selector=None):
        return " ".join((self.soup.select_one(selector) if selector else self.soup).text.split())

    def mentions(self, name):
        """Anywhere in the HTML but its CSRF tokens, whose random letters can spell a short name."""
        html = self.html
        for field in self.soup.select("input[name=csrfmiddlewaretoken]"):
            html = html.replace(field["value"], "")
        return name in html

    def attribute(self, name):
        return self.soup.select_one(f"[{name}]")[name]

    def value(self, name):
        return self.soup.select_one(f"[name={name}]").get("value", "")

    @property
    def balance(self):
        return int(self.attribute("data-balance"))

    @property
    def debt(self):
        return int(self.attribute("data-debt"))

    def cards(self, whose):
        return [card["data-card"] for card in self.soup.select(f"[data-hand={whose}] [data-card]")]

    @property
    def outcomes(self):
        return [hand["data-outcome"] for hand in self.soup.select("[data-hand=mine][data-outcome]")]

    @property
    def round_path(self):
        return self.soup.select_one("a[href^='/rounds/']")["href"]

    def offers(self, label):
        return self._button(label) is not None

    def form(self, label):
        button = self._button(label)
        assert button, f"No {label!r} button in: {self.text()}"
        return self.form_of(button)

    def form_of(self, button):
        return Form(button.find_parent("form"), self.path)

    def _button(self, label):
        buttons = self.soup.select("form button:not([disabled], [type=button])")
        return next((one for one in buttons if one.text.strip().startswith(label)), None)


class Visitor:
    """Through Django's test client, or given a `url`, over real HTTP."""

    # What the browser asks for. A script asks for none.
    language = ""

    def __init__(self, url=None, **options):
        self.url, self.page = url, None
        if url:
            options = {"verify": False, **options}
            self.client = httpx.Client(
                follow_redirects=True, timeout=30, trust_env=False, **options
            )
        else:
            self.client = Client(enforce_csrf_checks=True, **options)

    @classmethod
    def signed_in_as(cls, player):
        visitor = cls()
        visitor.client.force_login(player.user, "django.contrib.auth.backends.ModelBackend")
        return visitor

    @classmethod
    def guest(cls, url=None, **options):
        visitor = cls(url, **options)
        visitor.open("/")
        visitor.press("Play as guest")
        return visitor

    def open(self, path, htmx=False):
        return self._request("get", path, htmx)

    def press(self, label, htmx=False, **typed):
        return self.send(self.page.form(label), htmx, **typed)

    def send(self, form, htmx=False, **typed):
        return self._request("post", form.path, htmx, data={**form.fields, **typed})

    @contextmanager
    def stream(self, table_path, query=""):
        """Gives an iterator of each pushed Page, or the name of any other event."""
        with self.client.stream("GET", f"{self.url}{table_path}events{query}") as response:
            response.raise_for_status()
            yield _events(response.iter_lines(), table_path)

    def _request(self, method, path, htmx, **options):
        headers = {"HX-Request": "true"} if htmx else {}
        if self.language:
            headers["Accept-Language"] = self.language
        if self.url:
            headers["Origin"] = self.url
            response = self.client.request(method, self.url + path, headers=headers, **options)
            path = response.url.path
        else:
            response = getattr(self.client, method)(path, headers=headers, follow=True, **options)
            path = response.request["PATH_INFO"]
        body = b"".join(response) if getattr(response, "streaming", False) else response.content
        self.page = Page(
            body.decode(errors="replace"), path, response.status_code, response.headers
        )
        return self.page


def _events(lines, path):
    name, data = "", []
    for line in lines:
        if line.startswith("event: "):
            name = line.removeprefix("event: ")
        elif line.startswith("data:"):
            data.append(line[6:])
        elif not line:
            if name != "ping":
                yield name or Page("\n".join(data), path)
            name, data = "", []
