"""A small HTTP/1.1 client for loopback. httpx would use as much processor as the server."""

import asyncio
import re
from urllib.parse import urlencode

DROPPED = (OSError, asyncio.IncompleteReadError, TimeoutError)
PATIENCE_SECONDS = 60


def cookie_name(cookies, kind):
    """A site adds a suffix of its own to "sessionid" and "csrftoken"."""
    return next((name for name in cookies if name.startswith(f"{kind}_")), kind)


class Wire:
    """One kept-alive connection, with its cookies."""

    def __init__(self, port, patience=PATIENCE_SECONDS):
        self.port, self.cookies, self._line = port, {}, None
        self.location, self.language, self._patience = "", "", patience

    async def request(self, path, data=None, *, htmx=False):
        """Gives the status and the text. `data` makes it a POST."""
        try:
            async with asyncio.timeout(self._patience):
                if self._line is None or self._line[0].at_eof():
                    self.close()
                    self._line = await asyncio.open_connection("127.0.0.1", self.port)
                reader, writer = self._line
                writer.write(self.message(path, data, htmx))
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                body = await reader.readexactly(
                    int(re.search(r"(?i)content-length: (\d+)", head)[1])
                )
        except BaseException:
            self.close()
            raise
        self.cookies.update(re.findall(r"(?i)set-cookie: +(\w+)=(\w+)", head))
        self.location = "".join(re.findall(r"(?i)\nlocation: (\S+)", head))
        return int(head[9:12]), body.decode()

    async def listen(self, table_path):
        """Opens a stream on a connection of its own."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        writer.write(self.message(f"{table_path}events"))
        head = await reader.readuntil(b"\r\n\r\n")
        if b" 200 " not in head[:13]:
            writer.close()
            raise ConnectionError(head[:30])
        return Stream(reader, writer)

    def message(self, path, data=None, htmx=False):
        lines = [f"{'GET' if data is None else 'POST'} {path} HTTP/1.1", "Host: 127.0.0.1"]
        lines.append("Cookie: " + "; ".join(map("=".join, self.cookies.items())))
        body = ""
        if data is not None:
            token = self.cookies.get(cookie_name(self.cookies, "csrftoken"), "")
            body = urlencode({**data, "csrfmiddlewaretoken": token})
            lines += ["Content-Type: application/x-www-form-urlencoded"]
            lines += [f"Content-Length: {len(body)}"]
        if self.language:
            lines.append(f"Accept-Language: {self.language}")
        if htmx:
            lines.append("HX-Request: true")
        return ("\r\n".join(lines) + "\r\n\r\n" + body).encode()

    def close(self):
        if self._line:
            self._line[1].close()
        self._line = None


class Stream:
    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer

    async def picture(self):
        """The next pushed version and its HTML."""
        while True:
            event = (await self._reader.readuntil(b"\n\n")).decode()
            if version := re.search(r"(?m)^id: (\d+)$", event):
                return int(version[1]), event.replace("\ndata: ", "\n")

    async def reach(self, version):
        """The HTML of this version, or of a later one."""
        while (found := await self.picture())[0] < version:
            pass
        return found[1]

    async def discard(self):
        while await self._reader.read(2**20):
            pass

    def close(self):
        self._writer.close()
