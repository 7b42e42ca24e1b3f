"""Sheets pasted into a room: their review, and what one would change in a member who is there already."""

from urllib.parse import urlencode

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse, RedirectResponse
from msgspec.structs import replace

from gunbai.engine.views.seat import GM
from gunbai.present.sheet_changes import change_row
from gunbai.rooms import admission, members, sheet_updates
from gunbai.rooms.member_requests import MemberRequest, PastedSheet
from gunbai.rooms.room import Room
from gunbai.text.phrases import InputError
from gunbai.web.pasted_sheets import only_sheet, sheets_in
from gunbai.web.request_context import Form, FromGm, GmContext
from gunbai.web.review_form import ReviewForm

router = APIRouter(prefix="/gm/{secret}/rooms/{id}/sheets")


class MemberReview(ReviewForm):
    """With the choice between a new member and one who is there. A namesake is only suggested."""

    def __init__(self, room: Room, request: MemberRequest, form: Form, language: str) -> None:
        assert request.sheet
        super().__init__(request.id, request.sheet.imported(room.session.game), form, language)
        self.request = request
        self.namesake = members.namesake_of(room, self.title)
        self.free_name = members.free_name(room, self.title)
        suggested = request.member or (self.namesake.id if self.namesake else "")
        self.member = form.get(f"{request.id}:member", suggested)


@router.post("/import")
async def paste_sheets(gm: FromGm, id: str, name: str = "", member: str = "") -> Response:
    """Our own files need no review, so those whose names are new join at once."""
    data, say, requests = await gm.request.body(), gm.say(), gm.registry.member_requests
    stem = members.member_of(gm.registry.room(id), member).name if member else name.rpartition(".")[0][:80]
    # Whatever is dropped on the room's page comes here, and scenarios and stat blocks are its opposition.
    as_an_encounter = RedirectResponse(f"{gm.home}/import?{urlencode({'room': id, 'name': name})}", 307)
    try:
        everyone = sheets_in(data, stem or say("unnamed-import"), gm.registry.room(id).session.game)
    except InputError as error:
        if member or error.cause.key != "error-is-a-scenario":
            raise
        return as_an_encounter
    gm.registry.portraits.take_from(everyone)
    room, first = gm.registry.room(id), everyone[0]
    if first.text and not member:
        return as_an_encounter
    if member:
        request = requests.add(
            MemberRequest(room=id, kind="paste", member=member, sheet=only_sheet(everyone))
        )
        return JSONResponse({"go": f"{gm.home}/rooms/{id}/sheets/{request.id}"})
    if first.own_format and not members.namesake_of(room, first.character["name"]):
        joined, _ = members.add(room, first.character)
        doubts = map(gm.narrator(first.game).say, first.game.build_combatant(first.character)[1])
        return JSONResponse({"notes": [say("ui-members.joined", name=joined.name), *doubts]})
    with gm.registry.database.transaction():
        pasted = [
            requests.add(MemberRequest(room=id, kind="paste", sheet=PastedSheet.of(one))) for one in everyone
        ]
    return JSONResponse({"review": [one.id for one in pasted]})


@router.api_route("/review", methods=["GET", "POST"])
async def review(gm: FromGm, id: str) -> Response:
    """Nobody joins until it is accepted. What is refused comes back as it was typed."""
    form, room, requests = await gm.form(), gm.registry.room(id), gm.registry.member_requests
    pasted = [_with_a_sheet(gm, id, one) for one in dict.fromkeys(gm.request.query_params.getlist("id"))]
    if form.get("action") == "cancel":
        with gm.registry.database.transaction():
            for request in pasted:
                admission.refuse(gm.registry, room, request)
        return gm.redirect(f"/rooms/{id}#members")
    sections, problem = [MemberReview(room, one, form, gm.language) for one in pasted], ""
    saving = gm.request.method == "POST"
    if saving and not any(one.problem for one in sections):
        try:
            _accept(gm, room, sections)
        except InputError as error:
            problem = gm.narrator(room.session.game).error_text(error)
        else:
            updates = [one for one in sections if one.member and requests.find(id, one.request.id)]
            return gm.redirect(
                f"/rooms/{id}/sheets/{updates[0].request.id}" if updates else f"/rooms/{id}#members"
            )
    values = {"sections": sections, "members": room.members, "problem": problem}
    return gm.page("member-review.html", gm.narrator(room.session.game), 400 if saving else 200, **values)


@router.api_route("/{request_id}", methods=["GET", "POST"])
async def sheet_changes(gm: FromGm, id: str, request_id: str) -> Response:
    """The changes are worked out again when they are made, so nothing that happened meanwhile is reverted."""
    form, room = await gm.form(), gm.registry.room(id)
    request, problem = _with_a_sheet(gm, id, request_id), ""
    assert request.sheet
    say, action = gm.narrator(room.session.game, room.history.names), form.get("action")
    if action == "refuse":
        admission.refuse(gm.registry, room, request)
        return gm.redirect(f"/rooms/{id}#members")
    member = members.member_of(room, request.member)
    changes = sheet_updates.changes_from(room, member.id, request.sheet.character)
    chosen = form.getlist("change") if form else [one.key for one in changes if one.kind == "new"]
    if action == "update":
        try:
            admission.take_sheet(gm.registry, room, request, chosen, form.getlist("end"))
            return gm.redirect(f"/rooms/{id}#members")
        except InputError as error:
            problem = say.error_text(error)
    conditions = room.view(GM).conditions(member)
    return gm.page(
        "sheet-changes.html",
        say,
        400 if problem else 200,
        problem=problem,
        room=id,
        request=request,
        member=member,
        changes=[(one, change_row(say, room.session.game, one.difference)) for one in changes],
        chosen=chosen,
        conditions={
            kind: say.say(text) for kind, text in conditions.items() if not member.effects[kind].quiet
        },
        ends=form.getlist("end"),
        doubts=[say.say(one.text) for one in request.sheet.remarks if one.kind != "read"],
    )


def _with_a_sheet(gm: GmContext, room: str, id: str) -> MemberRequest:
    request = gm.registry.member_requests.waiting(room, id)
    if request.kind == "seat":
        raise InputError("error-gone")
    return request


def _accept(gm: GmContext, room: Room, sections: list[MemberReview]) -> None:
    """A sheet for someone who is there goes on waiting, until the GM has seen what it would change."""
    requests, joining = gm.registry.member_requests, any(not one.member for one in sections)
    corrected = [one.review.corrected(one.answers) for one in sections]
    with room.changing_members() if joining else gm.registry.database.transaction():
        for one, character in zip(sections, corrected, strict=True):
            if one.member:
                member = members.member_of(room, one.member)
                requests.put(replace(one.request, member=member.id, sheet=PastedSheet(character)))
            else:
                members.add(room, character)
                requests.settle(one.request, "accepted")
