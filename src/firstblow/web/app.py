"""The application: its routes, and how a refusal is answered."""

from importlib.metadata import version

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from firstblow.campaign.campaign import Stale
from firstblow.errors import Missing, Refusal
from firstblow.seats.tokens import Forbidden, NoSeat
from firstblow.store.database import StorageTrouble
from firstblow.values import OutOfRange
from firstblow.web import api, assets, pages
from firstblow.web.app_state import AppState
from firstblow.web.auth import seat_of
from firstblow.web.rendering import is_for_a_page, render
from firstblow.web.request_checks import RequestChecks, sound_values

STATUSES: dict[type, int] = {
    OutOfRange: 422,
    NoSeat: 401,
    Forbidden: 403,
    Missing: 404,
    Stale: 409,
    StorageTrouble: 507,
}
DESCRIPTION = """Run fights and keep a campaign. Send a seat's token as `Authorization: Bearer TOKEN`; the referee's
is the `key` in the link that `firstblow serve` prints. Read `/api/view`, and name its `question` in each command.

A refusal changes nothing: 422 for a malformed request, 400 for one that cannot be done, 401 without a seat,
403 for another seat's business, 409 for a `question` that is used or out of date, and 507 when the campaign
cannot be written."""


class Refused(BaseModel):
    error: str


def create_app(app: AppState) -> FastAPI:
    application = FastAPI(
        title="Firstblow",
        version=version("firstblow"),
        description=DESCRIPTION,
        docs_url=None,  # both viewers would load from the internet
        redoc_url=None,
        dependencies=[Depends(sound_values)],
        lifespan=lambda application: application.state.app.following_odds(),
        responses={"4XX": {"model": Refused, "description": "Refused; nothing has changed"}},
        generate_unique_id_function=lambda route: route.name,
    )
    application.state.app = app
    application.add_middleware(RequestChecks, names=app.address.names)
    for kind in (Refusal, RequestValidationError, HTTPException):
        application.add_exception_handler(kind, refuse)
    application.mount(assets.PREFIX, assets.Assets())
    for router in pages.ROUTERS:
        application.include_router(router, include_in_schema=False)
    for router in api.ROUTERS:
        application.include_router(router)
    return application


async def refuse(request: Request, error: Exception) -> Response:
    status, message = _explain(error)
    if isinstance(error, StorageTrouble) and not _is_referees(request):
        message = "the campaign cannot be saved just now; tell the referee"  # and not its path or a title
    message = message.encode(errors="replace").decode()  # JSON can carry half of a character
    if request.url.path.startswith(("/api/", "/part/")) or is_for_a_page(request):
        return JSONResponse({"error": message}, status)
    return render("refused.html", status, message=message)


def _is_referees(request: Request) -> bool:
    try:
        return seat_of(request, request.app.state.app).role == "referee"
    except NoSeat:
        return False


def _explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(str(each) for each in first["loc"][1:])
        return 422, f"{place or 'the request'}: {first['msg']}"
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    return STATUSES.get(type(error), 400), str(error)
