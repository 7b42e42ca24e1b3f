"""iOS 16.0 is the oldest browser served, and no test can run it. This keeps out what it is known to lack.

The list comes from MDN's compatibility data. A feature whose absence costs only polish, such as
`scrollbar-width` or `text-wrap`, is not in it.
"""

import re
from pathlib import Path

import pytest

import gunbai

# Each has a sample that it must catch.
_IN_STYLES = {
    r"light-dark\(|color-mix\(|contrast-color\(|\(from ": "color: rgb(from red r g b)",
    r"[{;]\s*&|^\s*&": "a { &:hover { color: red } }",
    r"@(scope|property|starting-style|view-transition|position-try)\b": "@starting-style {",
    r"@media[^{]*[<>]": "@media (width <= 44rem) {",
    r":(popover-open|open|user-invalid|user-valid|dir\(|state\()|::details-content": "details:open {",
    r"\d(lh|rlh|cap|rex|rch)\b": "height: 3lh",
    r"\b(field-sizing|anchor-name|position-anchor|position-area|interpolate-size|transition-behavior):": (
        "field-sizing: content"
    ),
    r"(justify|align|place)-\w+: *safe\b": "justify-content: safe center",
    r"(?<!-webkit-)\b(user-select|backdrop-filter):": "user-select: none",
}
_IN_SCRIPTS = {
    r"\(\?<[=!]": "/(?<=a)b/",
    r"(show|hide|toggle)Popover|\.requestClose\(": "menu.showPopover()",
    r"\.(checkVisibility|showPicker|startViewTransition|setHTMLUnsafe|moveBefore)\(": "box.checkVisibility()",
    r"(Object|Map)\.groupBy|Array\.fromAsync|Promise\.(withResolvers|try)": "Object.groupBy(all, key)",
    r"URL\.(canParse|parse)|AbortSignal\.any|RegExp\.escape": "URL.canParse(text)",
    r"\.(union|intersection|difference|isSubsetOf|isDisjointFrom)\(": "seen.union(others)",
    r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|forEach|toArray)\(": "all.keys().map(f)",
    r"requestIdleCallback|OffscreenCanvas|adoptedStyleSheets|\bscrollend\b": "requestIdleCallback(f)",
    r"\bstatic *\{": "class A { static { } }",
}
_IN_MARKUP = {
    r"\s(popover|popovertarget|commandfor|closedby)[\s=>]": "<div popover>",
    r"<details[^>]*\sname=|<search\b|type=\"importmap\"": '<details name="one">',
}
_TOO_NEW = {".css": _IN_STYLES, ".js": _IN_SCRIPTS, ".html": _IN_MARKUP | _IN_STYLES}
_WITH_ITS_PREFIX = re.compile(r"-webkit-([\w-]+:[^;}]+); \1")
_NOT_CODE = re.compile(r"/\*.*?\*/|(^|\s)// [^\n]*|\{#.*?#\}|\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)


def too_new_in(text, suffix):
    code = _WITH_ITS_PREFIX.sub("", _NOT_CODE.sub("", text))
    return [found[0] for one in _TOO_NEW[suffix] for found in re.finditer(one, code, re.MULTILINE)]


@pytest.mark.parametrize("suffix", _TOO_NEW)
def test_nothing_is_used_that_ios_16_lacks(suffix):
    files = Path(gunbai.__file__).parent.rglob(f"*{suffix}")
    found = {file.name: too_new_in(file.read_text(encoding="utf-8"), suffix) for file in files}
    assert found
    assert {name: features for name, features in found.items() if features} == {}


@pytest.mark.parametrize("suffix", _TOO_NEW)
def test_each_pattern_catches_its_sample(suffix):
    assert [sample for sample in _TOO_NEW[suffix].values() if not too_new_in(sample, suffix)] == []
