"""Sends each connection to a stream or to Django, and runs the background work meanwhile."""

import gc
import logging
import os

from django.core.handlers.wsgi import WSGIHandler
from django.urls import get_resolver

from games.common import worker
from games.rooms.kinds import KINDS
from games.server import background, lanes
from games.server.bridge import Bridge
from games.server.protocol import Receive, Scope, Send
from games.server.streams import endpoint as stream
from games.server.streams.hub import Hub

logger = logging.getLogger(__name__)


class Router:
    def __init__(self, django: WSGIHandler) -> None:
        self._hubs = {prefix: Hub(KINDS[model]) for prefix, model in stream.MODELS.items()}
        self._bridges = {lane: Bridge(django, lane) for lane in lanes.LANES}
        self._files = lanes.collected_files()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["method"] == "GET" and (path := stream.PATH.fullmatch(scope["path"])):
            await stream.serve_stream(self._hubs[path["prefix"]], path, scope, receive, send)
        else:
            lane = lanes.lane_for(scope["method"], scope["path"], self._files)
            if scope["path"] == lanes.HEALTH_PATH:
                # A platform asks by the container's address, which is no name of the site's.
                scope = {**scope, "headers": [(b"host", b"127.0.0.1")]}
            await self._bridges[lane](scope, receive, send)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        # Loads every view now, so that the first visitor does not wait for that.
        _ = get_resolver().url_patterns
        # Otherwise the garbage collector walks all of that again and again, in the middle of moves.
        gc.freeze()
        gc.set_threshold(20_000)
        hubs, moves = list(self._hubs.values()), self._bridges[lanes.MOVES]
        with worker.available(), background.running(hubs, moves.has_long_queue):
            logger.info("Process %d started", os.getpid())
            await send({"type": "lifespan.startup.complete"})
            await receive()
        logger.info("Process %d stopped", os.getpid())
        await send({"type": "lifespan.shutdown.complete"})
