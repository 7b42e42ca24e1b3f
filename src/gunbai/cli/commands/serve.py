"""`serve`: starting the shared table, and saying where it is."""

import webbrowser
from contextlib import closing
from typing import Annotated

from gunbai.cli.flags import option, whole
from gunbai.cli.terminal import Terminal
from gunbai.files.saves import home
from gunbai.files.scenarios import examples
from gunbai.rooms.database import Database
from gunbai.rooms.registry import Registry
from gunbai.text.phrases import at
from gunbai.web.addresses import Addresses, listen, public_origin
from gunbai.web.app import run


def serve(
    terminal: Terminal,
    port: Annotated[int | None, whole("--port", "help-serve.port", 0, 65535)] = None,
    share: Annotated[bool, option("--share", "help-serve.share")] = False,
    public_url: Annotated[str | None, option("--public-url", "help-serve.public-url", "URL")] = None,
    no_browser: Annotated[bool, option("--no-browser", "help-serve.no-browser")] = False,
) -> None:
    with at("--public-url"):
        public = public_origin(public_url) if public_url else None
    with closing(Database(home() / "gunbai.db")) as database, listen(port, share) as listener:
        registry = Registry(database)
        addresses = Addresses.of(listener, share, public)
        address = f"{addresses.local}/gm/{registry.gm_secret}"
        terminal.write(address + "\n")
        terminal.err.print(terminal.say("serving"))
        examples()  # Loads every game, so that a broken plug-in is named now and not on leaving.
        terminal.warn_of_plugins()
        if addresses.for_players:
            terminal.err.print(terminal.say("serving-players", addresses=addresses.for_players))
        run(registry, addresses, terminal.language, listener, lambda: no_browser or webbrowser.open(address))
