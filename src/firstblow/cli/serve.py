"""`serve`."""

from pathlib import Path

import click
from click import option

from firstblow.cli.campaign_file import own_campaign
from firstblow.cli.flags import FILE


@click.command()
@click.argument("campaign", required=False, type=FILE)
@option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=1974,
    help="By default 1974; 0 takes any free one.",
)
@option("--lan", is_flag=True, help="Let phones on the room's network in.")
@option("--no-browser", is_flag=True, help="Only print the referee's link.")
@option(
    "--host-name", multiple=True, metavar="NAME", help="A name that this machine goes by, such as den.local."
)
def serve(campaign: Path | None, port: int, lan: bool, no_browser: bool, host_name: tuple[str, ...]) -> None:
    """Open the table in a browser.

    CAMPAIGN is one file, which is made if it is not there. By default it is in your data folder.
    """
    # Here, so that --help need not wait for them.
    from firstblow.cli.slow_core import warn_if_interpreted
    from firstblow.web import server

    warn_if_interpreted()
    server.serve(campaign or own_campaign(), port, lan, host_name, not no_browser)
