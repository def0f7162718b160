"""The application on a real campaign file, but in this process: for what does not depend on the wire."""

import asyncio
from contextlib import ExitStack, closing

import httpx

from firstblow.campaign.campaign import OpenCampaign
from firstblow.web.app import create_app
from firstblow.web.app_state import Address, AppState

from serving import Seat

_apps = []


class InThisThread(httpx.BaseTransport):
    """Starlette's test client hands each request to another thread, which a busy machine makes slow."""

    def __init__(self, app, loop):
        self.transport, self.loop = httpx.ASGITransport(app), loop

    def handle_request(self, request):
        return self.loop.run_until_complete(self._handle(request))

    async def _handle(self, request):
        response = await self.transport.handle_async_request(request)
        return httpx.Response(response.status_code, headers=response.headers, content=await response.aread())


class Desk(ExitStack):
    """`restart` reads everything again from the file. The seats' clients go on working."""

    def __init__(self, campaign):
        super().__init__()
        self.campaign = campaign
        self.room = self._open()
        if not _apps:
            _apps.append(create_app(self.room))  # once, since laying out the routes is slow
        self.app = _apps[0]
        transport = InThisThread(self._serve, self.enter_context(closing(asyncio.new_event_loop())))
        self.http = httpx.Client(transport=transport, base_url="http://127.0.0.1:1974", trust_env=False)
        self.callback(lambda: self.table.close())
        self.referee = Seat(self.http, self.room.seating.add_printed())

    def _open(self):
        self.table = OpenCampaign(self.campaign)
        self.table.database.connection.execute("PRAGMA synchronous = OFF")  # no power is cut here
        return AppState(self.table, Address(1974))

    async def _serve(self, scope, receive, send):
        self.app.state.app = self.room
        await self.app(scope, receive, send)

    def restart(self):
        self.table.database.close()
        self.room = self._open()


def fight_file(party, foes, rules="odd", options='initiative = "listed"', more=""):
    return f"""rules = "{rules}"
options = {{ {options} }}
[[side]]
name = "Party"
members = [{", ".join(party)}]
[[side]]
name = "Foes"
members = [{", ".join(foes)}]
{more}"""


def play_until(seat, heading):
    """Take what is proposed, and show the lowest dice, until this is asked."""
    fight = seat.fight()
    for _ in range(200):
        if heading in fight["prompt"]["heading"]:
            return fight
        roll = fight["prompt"]["roll"]
        fight = seat.do("answer", dice=[roll["least"]] if roll else None)
    raise AssertionError(f"{heading} never came")


def log_of(seat):
    return [line["text"] for line in seat.fight()["log"]]


def party_hp(referee):
    return {each["name"]: each["hp"] for each in referee.get("/api/party")}
