"""Imports the server once, then forks a real one for each line of its input, which makes a restart cheap.

A line is a number. At 0 the server runs until it is killed. Otherwise it kills itself with SIGKILL as it
reaches that SQL statement, counted from its first wound, with a page cache so small that the file is half written.
"""

import os
import signal
import sys
from pathlib import Path

from firstblow.store.database import Database
from firstblow.web import server


def die_at(statement):
    harden, left = Database._harden, statement
    armed = False

    def count(sql):
        nonlocal left, armed
        armed = armed or "INTO characters" in sql
        left -= armed
        if not left:
            os.kill(os.getpid(), signal.SIGKILL)

    def harden_and_count(database):
        harden(database)
        database.connection.execute("PRAGMA cache_size = 1")
        database.connection.set_trace_callback(count)

    Database._harden = harden_and_count


def reuse_routes(campaign):
    """Laying the routes out is most of a start, and is the same each time."""
    table = server.Table(campaign)
    app = server.create_app(server.Room(table, server.Address(0)))
    app.openapi()
    table.close()

    def create_app(room):
        app.state.room = room
        return app

    server.create_app = create_app


def main(campaign):
    reuse_routes(campaign)
    for line in sys.stdin:
        if (pid := os.fork()) == 0:
            print(os.getpid(), flush=True)
            if int(line):
                die_at(int(line))
            try:
                server.serve(campaign, 0, False, (), False)
            finally:
                os._exit(1)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
