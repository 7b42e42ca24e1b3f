"""Lines typed at a table, where whatever isn't a command is posted for all to read.

A dice bot can ignore a typo, but here that would publish a secret. So plain typos are fixed, and a line that
still looks like a roll goes back to its sender.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from gunbai.dice.commands import whole_line
from gunbai.dice.commands.normalise import check_length, fill_in, first_word, half_width, plain_signs
from gunbai.dice.commands.results import Command, DiceError, Result
from gunbai.dice.notation import Roller

_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_OPENING = re.compile(r"(?i)(?:((?:repeat|rep|x)[0-9]+)(?: +|(?=s)))?(s +)?")
_SPACED_WORD = re.compile(
    r"""(?ix) (?!choice) (?:
        \ * (?: [-+*/@<>] | [<>]= | =[<>] ) \ * (?= [0-9(] | d[0-9] )
        | (?<=[0-9]) \ * d \ * (?=[0-9])
        | [!-$&-~]
    )+"""
)
"""A command, with any spaces that were left round its signs."""
_PLAINLY_DICE = re.compile(r"(?i)(?!.*/).*(?:[dk][0-9]|[<>=]).*(?<=[0-9)\]])")
"""Safe to part from the words that follow it, unlike the 3D of 3Dプリンタ or a loss such as 0/1D3."""
_ABOUT_DICE = re.compile(r" |って|とは|[はが]|.*\?$")
"""What follows dice that are only being discussed."""
_COMPARED = re.compile(r"([^ <>=]+) *(?:[<>]=|[<>] *[0-9])")
_BARE_TARGET = re.compile(r"(?i)([a-z]{2,}) *[0-9]+(?: |$)")

_QUOTED = re.compile('「[^」]*」|"[^"]*"|“[^”]*”')
_AFTER_SECRET = re.compile(r"(?i)(?<![0-9a-z])(?:secret|s|シ-クレット(?:ダイス)?)[ :.]*(?=([a-z]*)([!-~]*))")
_MISSPELT_SECRET = re.compile(
    r"""(?ix) (?<![a-z]) (?: s [a-zぁ-ん\ ]{1,6} | [a-z]{2,3} s ) [0-9]* \ * (?: <= | =< ) \ *
        (?: [({] | [0-9]+ (?! [0-9ぁ-ん] ) )
    | (?<![a-z]) s [a-zぁ-ん]{3,8} \[ [^\]]* [,、]"""
)
"""A roll or a choice, typed with the IME on or otherwise. A particle makes it talk: SAN<=30になったら."""
_DICE = re.compile(r"(?i)[-+*/(0-9]*(?:[0-9)][dbru]|d[0-9({]|\{)")
_ARGUMENTS = ("", "1", "(1)", "(1,1)", "[1,2]")
"""One of these makes a command of any command's name."""


def run(
    text: str,
    roller: Roller,
    commands: Sequence[Command],
    variables: Mapping[str, str] | None = None,
    others: Sequence[Command] = (),
) -> Result | None:
    """None for talk. `others` are commands that can't be rolled here, but may have been meant."""
    line = fix_typos(fill_in(text, variables or {}), commands)
    result = whole_line.run(line, roller, commands)
    if not (result and result.secret):
        refuse_secret_roll(text, [*commands, *others])
    if _loses_its_target(line, commands):
        raise DiceError("error-roll-no-target")
    return result


def fix_typos(text: str, commands: Sequence[Command]) -> str:
    """The line without typos such as `S 1D100`, `<= 60％` or `1D6ふって`, if that makes it a command."""
    check_length(text)
    corrections = _corrections(_INVISIBLE.sub("", text).strip())
    return next((line for line in corrections if whole_line.is_command(line, commands)), text)


def looks_secret(text: str, commands: Sequence[Command]) -> bool:
    """A command in quotes is only being talked about."""
    line = _QUOTED.sub(" ", _plain(_INVISIBLE.sub("", text)))
    return bool(_MISSPELT_SECRET.search(line)) or any(
        _begins_a_command(name, rest, commands) for name, rest in _AFTER_SECRET.findall(line)
    )


def refuse_secret_roll(text: str, commands: Sequence[Command]) -> None:
    """For a line that is about to be posted in the open."""
    if looks_secret(text, commands):
        raise DiceError("error-roll-looks-secret")


def _loses_its_target(line: str, commands: Sequence[Command]) -> bool:
    """As `1D100<=目星` and `CCB 60` do."""
    if bare := _BARE_TARGET.match(_plain(line)):
        return whole_line.is_command(f"{bare[1]}<=1", commands)
    compared = _COMPARED.match(_plain(line))
    if not (compared and whole_line.is_command(compared[1], commands)):
        return False
    return first_word(line) == compared[1] or not whole_line.is_command(line, commands)


def _corrections(line: str) -> Iterator[str]:
    opening = _OPENING.match(half_width(line))
    assert opening
    start = (f"{opening[1]} " if opening[1] else "") + ("S" if opening[2] else "")
    typed = line[opening.end() :]
    if spaced := _SPACED_WORD.match(plain := _plain(typed)):
        word, after = spaced[0].replace(" ", ""), plain[spaced.end() :].removeprefix("%")
        if word + after != plain:
            yield start + word + after
        if _PLAINLY_DICE.fullmatch(word) and not _ABOUT_DICE.match(after):
            yield start + word
    yield start + typed


def _begins_a_command(name: str, rest: str, commands: Sequence[Command]) -> bool:
    if _DICE.match(name + rest):
        return True
    if not name or (len(name) == 1 and not re.match(r"[0-9(\[{]", rest)):  # SDカード
        return False
    return any(whole_line.is_command(name + argument, commands) for argument in _ARGUMENTS)


def _plain(text: str) -> str:
    return plain_signs(half_width(text))
