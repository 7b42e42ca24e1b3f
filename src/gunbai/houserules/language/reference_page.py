"""What can be said at each moment, and the page that lists it all."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from gunbai.engine.views.narration import Narrator
from gunbai.houserules.language.effect_arguments import argument_words
from gunbai.houserules.language.vocabulary import STATEMENT_KEYS, Vocabulary
from gunbai.houserules.language.words import EffectType, Fact, Word
from gunbai.houserules.runtime.context import Moment
from gunbai.text.phrases import phrase

_SHOWN = ("other", "ally", "kind", "weapon", "grade", "roll", "amount", "dice", "reroll", "aim", "stop")


def effects_at(vocabulary: Vocabulary, moment: Moment) -> list[Word[EffectType]]:
    sort = "event" if moment.sort == "action" else moment.sort
    return [
        it for it in vocabulary.effects.all if it.meaning.at == sort and it.meaning.needs in ("", *moment.has)
    ]


def facts_at(vocabulary: Vocabulary, moment: Moment) -> list[Word[Fact]]:
    """Those that can be asked of the actor, or of the context."""
    at_hand = {"", "actor", *moment.has}
    return [word for word in vocabulary.facts if {word.meaning.about, word.meaning.needs} <= at_hand]


def page(vocabularies: Sequence[Vocabulary], language: str) -> Iterator[str]:
    """As lines of Markdown."""
    first = vocabularies[0]
    say = first.narrators[language]
    yield from (f"# {say('words-title')}", "", say("words-intro"), "", f"## {say('words-keys')}", "")
    keys = (word for word in first.keys.all if word.id in STATEMENT_KEYS)
    yield from _table(
        say("words-keys.columns"), ((*_names(first, it), say(f"key-{it.id}.about")) for it in keys)
    )
    yield from (f"## {say('words-scenes')}", "", say("words-scenes.intro"), "")
    yield from (f"- **{say(f'holds-{need}')}**: {say(f'holds-{need}.about')}" for need in _SHOWN)
    yield ""
    for vocabulary in vocabularies:
        yield from _game(vocabulary, vocabulary.narrators[language])


def _game(vocabulary: Vocabulary, say: Narrator) -> Iterator[str]:
    game = say(f"game-{vocabulary.game.id}")
    for part, rows in (("moments", _moments), ("verbs", _effects), ("facts", _facts)):
        yield from (f"## {game}: {say(f'words-{part}')}", "")
        yield from _table(say(f"words-{part}.columns"), rows(vocabulary, say))


def _moments(vocabulary: Vocabulary, say: Narrator) -> Iterator[Sequence[str]]:
    for word in vocabulary.moments.all:
        holds = [phrase(f"holds-{need}") for need in _SHOWN if need in word.meaning.has]
        sort, about = say(f"sort-{word.meaning.sort}"), say(f"when-{word.id}.about")
        yield *_names(vocabulary, word), sort, about, say("reads-list", parts=holds)


def _effects(vocabulary: Vocabulary, say: Narrator) -> Iterator[Sequence[str]]:
    for word in vocabulary.effects.all:
        effect = word.meaning
        given = say(f"takes-{effect.takes}")
        if (
            effect.takes not in ("rules", "kinds")
            and (among := argument_words(vocabulary, effect.takes))
            and among.all
        ):
            given += ": " + _listed(vocabulary, say, among.all)
        meaning = say(f"verb-{effect.id}.reads", value="…", role=phrase("role-actor"))
        needs = f" ({say(f'holds-{effect.needs}')})" if effect.needs else ""
        yield *_names(vocabulary, word), say(f"sort-{effect.at}") + needs, given, meaning


def _facts(vocabulary: Vocabulary, say: Narrator) -> Iterator[Sequence[str]]:
    def row(word: Word[Fact]) -> tuple[str, str]:
        return word.meaning.sort, word.meaning.needs or word.meaning.about or "scene"

    for (sort, need), words in groupby(sorted(vocabulary.facts, key=row), row):
        yield say(f"fact-sort-{sort}"), say(f"holds-{need}"), _listed(vocabulary, say, words)


def _names(vocabulary: Vocabulary, word: Word[Any]) -> tuple[str, str]:
    return f"`{word.id}`", f"`{vocabulary.narrators['ja'].say(word.label)}`"


def _listed(vocabulary: Vocabulary, say: Narrator, words: Iterable[Word[Any]]) -> str:
    """As a formula in the page's language spells them."""

    def spelt(word: Word[Any]) -> str:
        if say.language == "en" and word.id.isascii():
            return word.id.replace("-", "_")
        label = say.say(word.label)
        plain = label.replace(" ", "_")
        return (
            plain
            if plain.replace("_", "").isalnum()
            else f"「{label}」"
            if say.language == "ja"
            else f"'{label}'"
        )

    return " ".join(f"`{spelt(word)}`" for word in words)


def _table(columns: str, rows: Iterable[Sequence[str]]) -> Iterator[str]:
    headings = columns.split(" / ")
    for cells in (headings, ["---"] * len(headings), *rows):
        yield f"| {' | '.join(cells)} |"
    yield ""
