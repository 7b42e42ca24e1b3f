"""Finding an opponent's name, which stands somewhere before its numbers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gunbai.engine.combatants.stat_block import DICE
from gunbai.files.sheets.stat_blocks.labels import HEADINGS, LabelFinder

_FURTHEST_LINE, _LONGEST_LINE, _LONGEST_NAME, _LONGEST_PHRASE = 14, 120, 32, 10
_MARKS = "▼▽▲△■□◆◇●○◎★☆§❏❐❑❒#=【[《〈<「『≪〔"
_CLOSING = r"[】\]》〉>」』≫〕]"
_KINDS = "エネミー|敵|NPC|モンスター|ボス|怪物|クリーチャー|神話生物"
_NAME_LABEL = "名前|名称|氏名|キャラクター名|モンスター名|エネミー名|NAME"
_OTHER_LABEL = "職業|性別|種族|分類|出身|身長|体重|外見|所持品|装備|呪文|魔法|特殊能力|特徴|備考"
_TITLE = re.compile(
    rf"""[\W_]*+(?:[0-9]{{1,2}}[.)\ ]\ ?)?
    (?: (?P<label>{_NAME_LABEL})[\s:;=|,】\]]+ | (?:{_KINDS})(?:データ|[0-9])?\ ?[:】\]]\ ?)?[\W_]*+
    (?P<name>.+?)
    (?:[\ の<【■]{{0,2}}(?:ステータス|戦闘データ|データ|能力値?)(?:は(?:(?:以下|次|下記).*)?)?)?
    (?>(?:\ (?:ロール|平均値?|固定値))*)
    (?>(?:\ ?\([ぁ-んァ-ヶー・=\ ]*\) | {_CLOSING} | [-~*{re.escape(_MARKS)}\ ]+$)*)  # A reading or ornaments
    (?P<rest>$ | (?:(?<={_CLOSING})|(?<=\))).* | \ ?[(/|、,;:【《〈\[].*
      | \ ?[×X*]\ ?[0-9].* | \ (?:[0-9]+[歳体人匹]|\S+:).*)""",
    re.IGNORECASE | re.VERBOSE,
)
_DAMAGE = rf"(?<![A-Z]){DICE}(?![0-9体人匹])"
_A_ROLL = re.compile(rf"[0-9] ?%|{_DAMAGE}|<=", re.IGNORECASE)
_END_OF_ANOTHERS = re.compile(rf".*(?:%|。(?!\s*$)|{_DAMAGE}(?:[-+][0-9D]+B?)*)\)?", re.IGNORECASE)
_NO_NAME = re.compile(
    rf"(?:{_KINDS}|登場人物|戦闘|敵の)?(?:一覧|紹介|情報|について|たち)?|第.{{1,3}}[章話幕節].*"
    r"|.*(?:シーン|シナリオ|クライマックス|資料|付録|キーパー|KP|TRPG|[67]版).*"
    rf"|{_OTHER_LABEL}|解説|説明|概要|設定|なし"
)
_ONLY_A_KIND = re.compile(rf"\W*({_KINDS})\W*?((?:[×X*(].*)?)", re.IGNORECASE)
_A_SENTENCE = re.compile(r"[るたいすだ]$|[をにはがで].*[ぁ-ん]$")
_A_DESCRIPTION = re.compile(r"種族|旧支配者|神格|なる神|[0-9]歳|[男女]性|、|[\w ]{13}")
_LABEL_ABOVE = re.compile(rf"(?m)^\W*(?:(?P<of_name>{_NAME_LABEL})|{_OTHER_LABEL}):?\n\Z", re.IGNORECASE)


class Title(NamedTuple):
    name: str
    start: int
    """Of its block too."""
    end: int
    """Of the name, with whatever only decorates it."""
    is_labelled: bool = False
    is_marked: bool = False
    is_descriptive: bool = False
    rest: str = ""
    """What follows the name on its line, such as `×3`."""


def title_before(text: str, limit: int, place: int, finder: LabelFinder) -> Title:
    """For the values that begin at `place`. What lies before `limit` is another opponent's."""
    line_start = text.rfind("\n", 0, place) + 1
    start = max(line_start, limit, place - _LONGEST_LINE)
    if anothers := _END_OF_ANOTHERS.match(text, start, place):
        start = anothers.end()
    beside = start, start + len(text[start:place].rstrip(" |/:、,は(" + _MARKS))
    spans = (beside, *_lines_above(text, limit, line_start))
    titles = [title for span in spans if (title := _title_in(text, *span, finder))]
    if labelled := next((title for title in titles if title.is_labelled), None):
        return labelled
    nearest = titles[0] if titles else _kind_in(text, spans[:2]) or Title("", start, start)
    # Under a heading there may be a line or two that describe it.
    is_under_a_heading = nearest.is_descriptive and not nearest.is_marked and nearest.start < start
    heading = next((title for title in titles[1:3] if title.is_marked and is_under_a_heading), nearest)
    return nearest if "\n\n" in text[heading.start : nearest.start] else heading


def _kind_in(text: str, spans: tuple[tuple[int, int], ...]) -> Title | None:
    """A heading such as `怪物` serves where there is no better name."""
    kinds = (_ONLY_A_KIND.fullmatch(text, *span) for span in spans)
    return next((Title(kind[1], *kind.span(), rest=kind[2]) for kind in kinds if kind), None)


def _lines_above(text: str, limit: int, end: int) -> Iterator[tuple[int, int]]:
    """The nearest first. Above another opponent's attack, there is only more about that one."""
    for _ in range(_FURTHEST_LINE):
        start = text.rfind("\n", 0, max(0, end - 1)) + 1
        is_anothers = limit and _A_ROLL.search(text, start, end) and "。" not in text[start:end]
        if not end or start < limit or is_anothers:
            return
        yield start, end - 1
        end = start


def _title_in(text: str, start: int, end: int, finder: LabelFinder) -> Title | None:
    line = text[start:end].rstrip(" |")
    parts = _TITLE.fullmatch(line) if len(line) <= _LONGEST_LINE else None
    above = _LABEL_ABOVE.search(text, max(0, start - 20), start)
    is_marked = line.lstrip().startswith(tuple(_MARKS))
    if not parts or line.startswith("※") or (above and not above["of_name"] and not is_marked):
        return None
    name, rest, is_labelled = (
        parts["name"].strip(),
        parts["rest"],
        bool(parts["label"] or (above and above["of_name"])),
    )
    if len(name) > _LONGEST_NAME or all(
        word.upper() in HEADINGS or finder.key_of(word) for word in name.split()
    ):
        return None
    is_prose = "。" in name + rest or (len(name) > _LONGEST_PHRASE and _A_SENTENCE.search(name))
    is_something_else = (
        _NO_NAME.fullmatch(name)
        or _A_ROLL.search(name)
        or finder.values_in(name)
        or not any(map(str.isalpha, name))
        or (not is_marked and (is_prose or rest.startswith(":")))
    )
    if is_something_else and not is_labelled:
        return None
    is_descriptive = bool(_A_DESCRIPTION.search(line) or _A_SENTENCE.search(name))
    return Title(name, start, start + parts.start("rest"), is_labelled, is_marked, is_descriptive, rest)
