"""Sends each connection to a stream or to Django, and runs the background work meanwhile."""

import logging
import os

from django.core.handlers.wsgi import WSGIHandler

from config.bridge import Bridge
from config.protocol import Receive, Scope, Send
from games.live import background, stream
from games.live.hub import Hub

MOVE_PATHS = ("/blackjack/", "/guess/", "/t/")

logger = logging.getLogger(__name__)


class Router:
    def __init__(self, django: WSGIHandler) -> None:
        self._hub = Hub()
        # Apart, so that a move never queues behind password hashing, a report or the coach.
        self._moves = Bridge(django, "moves", threads=4)
        self._pages = Bridge(django, "pages", threads=4)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["method"] == "POST" and scope["path"].startswith(MOVE_PATHS):
            await self._moves(scope, receive, send)
        elif scope["method"] == "GET" and (match := stream.PATH.fullmatch(scope["path"])):
            await stream.serve_stream(self._hub, match[1], scope, receive, send)
        else:
            await self._pages(scope, receive, send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        with background.running(self._hub):
            logger.info("Process %d started", os.getpid())
            await send({"type": "lifespan.startup.complete"})
            await receive()
        logger.info("Process %d stopped", os.getpid())
        await send({"type": "lifespan.shutdown.complete"})
