"""Running the `gunbai` command in this process."""

import io
import json
import sys
from dataclasses import dataclass

from gunbai.cli.app import main


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


def gunbai(*arguments, typed=(), language="en", console="utf-8"):
    """Run the command with these lines as its input."""
    streams = [io.BytesIO("".join(f"{line}\n" for line in typed).encode(console)), io.BytesIO(), io.BytesIO()]
    real = sys.stdin, sys.stdout, sys.stderr
    wrappers = [io.TextIOWrapper(stream, console, write_through=True) for stream in streams]
    sys.stdin, sys.stdout, sys.stderr = wrappers
    try:
        main([*map(str, arguments), "--lang", language])
    except SystemExit as exit:
        code = exit.code
    finally:
        sys.stdin, sys.stdout, sys.stderr = real
    encoding = "utf-8" if "--json" in arguments else console
    return Result(code, streams[1].getvalue().decode(encoding), streams[2].getvalue().decode(console))
