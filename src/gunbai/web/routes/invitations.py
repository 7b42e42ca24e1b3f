"""The GM's side of the invitation: renewing it, and answering those who have asked for a seat."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from msgspec.structs import replace

from gunbai.rooms import admission
from gunbai.rooms.seats import new_secret
from gunbai.text.phrases import InputError
from gunbai.web.member_lists import requests_html
from gunbai.web.request_context import FromGm

router = APIRouter(prefix="/gm/{secret}/rooms/{id}")


@router.post("/invitation")
async def change_invitation(gm: FromGm, id: str) -> Response:
    action, invitations = (await gm.form()).get("action"), gm.registry.invitations
    invitation = invitations.of(gm.registry.room(id).id)
    if action == "renew":
        invitations.put(replace(invitation, secret=new_secret()))
    elif action in ("list-names", "hide-names"):
        invitations.put(replace(invitation, lists_names=action == "list-names"))
    return gm.redirect(f"/rooms/{id}/seats")


@router.get("/requests")
async def waiting_requests(gm: FromGm, id: str) -> Response:
    room = gm.registry.room(id)
    return HTMLResponse(requests_html(gm.registry, room, gm.narrator(room.session.game)))


@router.post("/requests")
async def answer_requests(gm: FromGm, id: str) -> Response:
    """An answer that was given already is let pass, as the second of a double click."""
    form, registry = await gm.form(), gm.registry
    room, status = registry.room(id), "accepted" if form.get("action") == "admit" else "refused"
    for request_id in form.getlist("request"):
        if (earlier := registry.member_requests.find(id, request_id)) and earlier.status == status:
            continue
        request, member = registry.member_requests.waiting(id, request_id), form.get("member")
        if status == "refused":
            admission.refuse(registry, room, request)
        elif request.kind == "seat":
            admission.admit(registry, room, request, None if member == "new" else member)
        else:
            raise InputError("error-gone")
    return gm.redirect(f"/rooms/{id}#members")
