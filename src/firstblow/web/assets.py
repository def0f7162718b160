"""Styles and scripts. Their address changes whenever one of them does, so a browser fetches each only once."""

import mimetypes
import zlib
from pathlib import Path

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).parent / "static"
PREFIX = f"/static/{zlib.crc32(b''.join(path.read_bytes() for path in sorted(FOLDER.iterdir()))):08x}"


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)
        mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "max-age=31536000, immutable"
        return response
