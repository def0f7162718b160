"""Ctrl-C stops the server at once and quietly, whatever it is doing."""

import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from web.processes import eventually, is_sound

ENDLESS = {"foes": "6 orcs", "trials": 1_000_000_000}


def complaints(server):
    return server.errors().partition("Ctrl-C stops.\n")[2]


@pytest.mark.parametrize("presses", [1, 2])
def test_during_the_labs_work(server, presses):
    with ThreadPoolExecutor() as threads:
        reply = threads.submit(server.referee.send, "POST", "/api/lab/report", ENDLESS)
        eventually(lambda: server.referee.get("/part/lab/progress")["done"])
        for how in [signal.SIGINT, signal.SIGTERM][:presses]:
            os.kill(server.process.pid, how)
        assert (server.wait(), complaints(server)) == (0, "")
        assert reply.result().json() == {"error": "the table has been stopped"}
    assert is_sound(server.campaign)


def test_during_an_upload_that_has_stalled(server):
    with socket.create_connection(("127.0.0.1", server.port)) as wire:
        wire.sendall(b"POST /api/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        server.referee.view()
        os.kill(server.process.pid, signal.SIGINT)
        assert (server.wait(), complaints(server)) == (0, "")
