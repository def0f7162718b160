"""A real `firstblow serve` in a process of its own, and a small client for each of its seats."""

import html
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
from multiprocessing import forkserver
from pathlib import Path
from unittest import mock
from urllib.parse import parse_qs, urlsplit

import httpx
from websockets.sync.client import connect

PATIENCE = 60  # seconds; nothing is timed, so this only ends a test that would hang


def key_of(link):
    return parse_qs(urlsplit(link).query)["key"][0]


def serve_command(campaign, port=0):
    return [sys.executable, "-m", "firstblow", "serve", str(campaign), "--port", str(port), "--no-browser"]


def environment(campaign):
    return os.environ | {"XDG_DATA_HOME": str(Path(campaign).parent / "data")}


class Seat:
    """One seat at the API. `get`, `post`, `put`, `delete` and `do` fail on a refusal; `send` and `attempt` do not."""

    def __init__(self, http, token, id=None, link=None):
        self.http, self.token, self.id, self.link = http, token, id, link

    def send(self, method, path, body=None, headers=None, **options):
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        return self.http.request(method, path, json=body, headers=headers, **options)

    def get(self, path, **query):
        return _read(self.send("GET", path, params=query))

    def post(self, path, body=None, **query):
        return _read(self.send("POST", path, body, params=query))

    def put(self, path, body):
        return _read(self.send("PUT", path, body))

    def delete(self, path):
        return _read(self.send("DELETE", path))

    def view(self):
        return self.get("/api/view")

    def fight(self):
        return self.view()["fight"]

    def figures(self):
        sides = self.fight()["sides"]
        return {each["name"]: each for side in sides for crowd in side["crowds"] for each in crowd["figures"]}

    def attempt(self, command, **body):
        """A command to the open fight, which names the current question unless it is given one."""
        if "question" not in body:
            body["question"] = self.view()["question"]
        return self.send("POST", f"/api/fight/{command}", body)

    def do(self, command, **body):
        """Returns the fight as this seat then sees it."""
        return _read(self.attempt(command, **body))["view"]["fight"]

    def start(self, foes, **setup):
        """Set up a fight and begin it. Returns its id."""
        return self.post("/api/fights", {"foes": foes, "start": True, **setup})["id"]

    def seat(self, role, *characters, name=""):
        granted = self.post("/api/seats", {"role": role, "name": name, "characters": list(characters)})
        return Seat(self.http, granted["token"], granted["id"], granted["link"])

    def invitation(self):
        """The link in the players' QR code."""
        return html.unescape(re.search(r'id="invitation" href="(.*?)"', self.get("/players"))[1])

    def socket(self, **options):
        address = f"ws://127.0.0.1:{self.http.base_url.port}/api/socket"
        headers = {"Authorization": f"Bearer {self.token}"}
        return connect(address, additional_headers=headers, open_timeout=PATIENCE, proxy=None, **options)


def _read(response):
    assert response.is_success, f"{response.request.url.path}: {response.status_code} {response.text}"
    is_json = response.content and "json" in response.headers.get("content-type", "")
    return response.json() if is_json else response.text


class Server:
    """Use it in a `with`. `link` signs a browser in, and `referee` is that seat's client."""

    def __init__(self, campaign, port=0, flags=()):
        self.campaign, self.port, self.flags = Path(campaign), port, flags
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)
        self._errors = tempfile.NamedTemporaryFile("a")  # noqa: SIM115
        self.referee = None
        self.start()

    def start(self):
        """Again, after `stop` or `kill`, it takes the same port, and the seats' clients go on working."""
        with self._launch() as output:
            line = output.readline()
        assert "http://" in line, f"the server did not start: {self.errors()}"
        self.link = line.split()[-1]
        self.port = urlsplit(self.link).port
        self.url = self.http.base_url = f"http://127.0.0.1:{self.port}"
        self.referee = self.referee or Seat(self.http, key_of(self.link), link=self.link)
        self.referee.view()

    def _launch(self):
        self.process = subprocess.Popen(
            [*serve_command(self.campaign, self.port), *self.flags],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            env=environment(self.campaign),
            start_new_session=True,
        )
        return self.process.stdout

    def wait(self):
        """Returns its exit status."""
        return self.process.wait(PATIENCE)

    def errors(self):
        """All that it has written to standard error."""
        return Path(self._errors.name).read_text(errors="replace")

    def stop(self):
        self.process.terminate()
        return self.wait()

    def kill(self):
        self.process.kill()
        self.wait()

    def restart(self):
        self.kill()
        self.start()

    def serve_another(self, campaign):
        self.campaign, self.referee = campaign, None
        self.restart()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        self._errors.close()


class ForkedServer(Server):
    """As real, but forked from a process that has already done the slow part of starting.

    It works out live odds only if asked to. With `dies_at` it kills itself at that SQL statement.
    """

    def __init__(self, campaign, port=0, odds=False, dies_at=0):
        self.odds, self.dies_at = odds, dies_at
        super().__init__(campaign, port)

    def _launch(self):
        forkserver.set_forkserver_preload(["forked", "serving"])
        with mock.patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
            forkserver.ensure_running()
        reader, writer = multiprocessing.Pipe(duplex=False)
        with reader, writer:
            terms = self.campaign, self.port, writer, self._errors.name, self.odds, self.dies_at
            self.process = multiprocessing.get_context("forkserver").Process(target=_serve, args=terms)
            self.process.start()
            return os.fdopen(os.dup(reader.fileno()))

    def wait(self):
        self.process.join(PATIENCE)
        return self.process.exitcode


def _serve(*terms):
    sys.modules["forked"].serve(*terms)
