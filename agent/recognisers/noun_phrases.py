"""Japanese noun phrases, found by their parts of speech."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from agent.recognisers.patterns import KANJI, KATAKANA, Stretch, pattern
from knowledge.morphemes import Morpheme, morphemes

_SPELLED_AS_A_NOUN = pattern(rf"[{KATAKANA}\w・]+")
_WITHIN_A_NAME = pattern(r"(?<=\w)[ .+#/&-]\w")
_DONE = pattern(r"し(?!か|ょ)|する|され|でき|出来|せ[んえず]|お願い|おねがい|頼|いた[しだ]|致")
_VERB_STEM = pattern(rf".*[いきぎしちみりえけせてめれ][{KANJI}{KATAKANA}]")
_LINK = pattern(r" *[のと] *")
_WHEN = pattern(r"[今昨先来毎明本当翌再].{1,2}|[朝昼夜晩今]|最近|突然|全然|全部|至急|急遽|現在|.曜日?|さっき")
_FORMAL = pattern(r"こと|もの|とき|時|ため|為|せい|まま|はず|わけ|ところ|状[態況]|場合|感じ|様子|後|あと|みたい|よう")


class NounPhrase(NamedTuple):
    nouns: list[Stretch]
    """Each is a whole compound, and の or と joins it to the next."""
    modifies: bool
    """It is in a relative clause, as 書類 is in 書類が入った鞄."""


def noun_phrases(text: str) -> list[NounPhrase]:
    if text.isascii():
        return []
    words = morphemes(text)
    chains: list[list[Stretch]] = []
    for noun in _compounds(text, words):
        if chains and _LINK.fullmatch(text, chains[-1][-1].end, noun.start):
            chains[-1].append(noun)
        else:
            chains.append([noun])
    index = {word.end: at for at, word in enumerate(words)}
    return [NounPhrase(chain, _modifies(words[index[chain[-1].end] + 1 :][:10])) for chain in chains]


def _compounds(text: str, words: Sequence[Morpheme]) -> Iterator[Stretch]:
    for is_noun, group in groupby(words, lambda word: _is_nominal(text, word)):
        run = list(group)
        # A word for a time runs into the noun after it, as in 今朝パソコン.
        while is_noun and len(run) > 1 and "副詞可能" in run[0].tags and _WHEN.fullmatch(run[0].text):
            first = run.pop(0)
            yield Stretch(first.start, first.end)
        if is_noun and run[-1].tags[0] != "動詞":
            yield Stretch(run[0].start, run[-1].end)


def _is_nominal(text: str, word: Morpheme) -> bool:
    # 処分する and お願いする are verbs, and so is the dialect ほかす, which the dictionary lacks.
    is_verbal = word.tags[2].startswith("サ変") or not word.known or word.text == "ほか"
    if (is_verbal and _DONE.match(text, word.end)) or text.startswith("お願", word.start):
        return False
    if _SPELLED_AS_A_NOUN.fullmatch(word.text) or _WITHIN_A_NAME.match(text, word.start):
        return word.text != "ー"
    if word.tags[0] == "動詞":
        return word.tags[5].startswith("連用形-一般") and bool(_VERB_STEM.fullmatch(text, word.start, word.end + 1))
    return word.tags[0] in ("名詞", "接頭辞") or word.tags[:2] == ("接尾辞", "名詞的")


def _modifies(following: Sequence[Morpheme]) -> bool:
    """Whether the next predicate runs straight into a noun."""
    for word, then in pairwise(following):
        if word.tags[0] == "補助記号" or word.text in ("です", "ます", "けど", "ない", "ん"):
            return False
        if word.tags[0] in ("動詞", "助動詞") and word.tags[5][:2] in ("連体", "終止"):
            return then.tags[0] in ("名詞", "接頭辞") and not _FORMAL.fullmatch(then.text)
    return False
