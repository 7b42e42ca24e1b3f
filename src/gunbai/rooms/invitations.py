"""A room's one link for the whole group. All that it lets anyone do is ask the GM for a seat."""

import hmac

from msgspec import Struct, field

from gunbai.rooms.database import Database
from gunbai.rooms.seats import new_secret


class Invitation(Struct, kw_only=True):
    room: str
    secret: str = field(default_factory=new_secret)
    lists_names: bool = True
    """Whether those who open it may pick from the members' names."""

    def alias(self, member: str) -> str:
        """What stands for a member in the list, since an id tells how many have come and gone before."""
        # Whoever has the link has the secret, but not the room's id.
        return hmac.new(self.room.encode(), f"{self.secret} {member}".encode(), "sha256").hexdigest()[:16]


class Invitations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, room: str) -> Invitation:
        """It is made when it is first wanted."""
        return self._find("room", room) or self.put(Invitation(room=room))

    def with_secret(self, secret: str) -> Invitation | None:
        return self._find("secret", secret) if secret.isascii() else None

    def put(self, invitation: Invitation) -> Invitation:
        row = (invitation.room, invitation.secret, invitation.lists_names)
        self._database.execute("REPLACE INTO invitations VALUES (?, ?, ?)", *row)
        return invitation

    def _find(self, column: str, value: str) -> Invitation | None:
        for room, secret, lists in self._database.execute(
            f"SELECT * FROM invitations WHERE {column} = ?", value
        ):
            return Invitation(room=room, secret=secret, lists_names=bool(lists))
        return None
