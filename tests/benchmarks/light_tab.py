"""A tab without a browser: it speaks Streamlit's protocol, and polls as cards/ui/kit/web/tab/polls.js does."""

import asyncio
import json
import time
from random import random
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect


class LightTab:
    def __init__(self, server, path, params):
        self.address = server.address.replace("http", "ws") + "/_stcore/stream"
        self.path, self.query = path, urlencode(params)
        self.page_hash = ""
        self.cached = {}
        self.drawn = {}  # by place on the page
        self.due = {}  # (time, widget) by fragment
        self.polls = 0
        self.first_estimate = None

    async def _ask(self, fragment="", widget=None):
        message = BackMsg()
        rerun = message.rerun_script
        rerun.page_name, rerun.page_script_hash = self.path, self.page_hash
        rerun.query_string, rerun.fragment_id = self.query, fragment
        rerun.cached_message_hashes.extend(self.cached)
        if widget:
            rerun.widget_states.widgets.add(id=widget, json_value=json.dumps({"message": random()}))
        await self.socket.send(message.SerializeToString())

    def _draw(self, place, delta):
        element = delta.new_element
        component = element.bidi_component
        data = json.loads(component.json or "{}")
        if component.component_name == "cardlab_poll" and data["seconds"] is not None:
            self.due[delta.fragment_id] = (time.monotonic() + data["seconds"], component.id)
        self.drawn[place] = element.html.body or data.get("html") or data.get("figure") or ""
        if self.first_estimate is None and "cl-sentence" in self.drawn[place] and "<style" not in self.drawn[place]:
            self.first_estimate = time.monotonic()

    async def _take_reply(self):
        while True:
            message = ForwardMsg.FromString(await self.socket.recv())
            place, kind = tuple(message.metadata.delta_path), message.WhichOneof("type")
            if message.metadata.cacheable:
                self.cached[message.hash] = message
            if kind in ("delta", "ref_hash"):
                self._draw(place, self.cached.get(message.ref_hash, message).delta)
            elif kind == "navigation":
                self.page_hash = message.navigation.page_script_hash
            elif kind == "new_session" and not message.metadata.run.fragment_ids:
                self.drawn, self.due = {}, {}
            elif kind == "script_finished" and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return

    async def answer(self):
        """All that the page shows once its last run has finished. The tab stays open until `close`."""
        self.socket = await connect(self.address, subprotocols=["streamlit"], max_size=None, open_timeout=60)
        await self._ask()
        await self._take_reply()
        while self.due:
            fragment = min(self.due, key=self.due.get)
            when, widget = self.due.pop(fragment)
            await asyncio.sleep(when - time.monotonic())
            self.polls += 1
            await self._ask(fragment, widget)
            await self._take_reply()
        return [self.drawn[place] for place in sorted(self.drawn)]

    async def close(self):
        await self.socket.close()
