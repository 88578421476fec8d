"""Small pieces of sentence structure: the core of an answer, a report's subject, a place, a rejected value."""

from itertools import pairwise

from agent.recognisers.found import Found
from agent.recognisers.patterns import JAPANESE, pattern, word_patterns
from agent.recognisers.places import find_places
from agent.recognisers.rejections import rejected_spans
from agent.recognisers.subjects import find_subject
from knowledge.morphemes import morphemes

__all__ = ["bare_answer", "find_places", "find_subject", "rejected_spans"]

_WORDS = word_patterns("answers")
_EMOJI = "\u2600-\u27bf\u2b50\ufe0f\u200d\U0001f000-\U0001faff"
_WILL_PUT = (
    r"(?:(?:i|we|you)(?:['’]?(?:ll|d|m|re)| (?:will|can|could|shall|am|are|would))?(?: just| going to| gonna)? )?"
    rf"{_WORDS['placing']} (?:it|them|'em)(?: out(?= (?:by|on|in|at|next|near)))?"
)
_HESITATION = r"u+[mh]+|e+rm*|h+m+|a+h+|o+h+"
_JAPANESE_OPENER = (
    rf"(?:そう(?:です|だ|や|じゃ)(?:ねえ?|なあ?|のう)|{_WORDS['japanese_openers']})ー*(?:(?:です)?[ねさな](?=[、 ]))?"
)
_OPENING = pattern(
    rf"(?:[\s,.!、。…~〜:{_EMOJI}-]|{_WILL_PUT}\b|(?:{_WORDS['openers']}|{_HESITATION})\b(?![-'])|"
    rf"{_WORDS['pauses']}{{1,2}}ー*(?=[,.!、。…~〜])|(?:so|well) (?=the |an? |it)|{_JAPANESE_OPENER}|"
    rf"{_WORDS['carriers']}\b)*+"
)
_SMILEY = rf"[{_EMOJI}]|(?<=[{JAPANESE}])(?-i:w+)|[:;]-?[)(]| [:;x][dp]|\^_?\^|m?\([^\w(]{{1,8}}\)m?|m\(_ ?_\)m"
# In capitals, OK ends an address in Oklahoma.
_COMMENT = (
    r" (?:(?:would|should|will) be|is|works) (?:just )?(?:fine|good|great|best|better|perfect|ideal|easie\w+|ok|okay)|"
    r" if (?:that|it|you|poss)[\w' ]{0,22}| is (?:where|what) [\w' ]{2,14}| (?:n|and|&|(?-i:ok))"
)
_CLOSING = pattern(
    rf"(?:[\s,.!?、。…~〜]|{_SMILEY}|{_COMMENT}|\b{_WORDS['closers']}|, {_WORDS['addresses']}|"
    rf"{_WORDS['japanese_closers']}|、(?:はい|うん|ええ|たぶん|多分)|(?<=[すねよなわで])ー+)$"
)
# A denial is part of the answer: ファイルがありません is an error message.
_VERB_PHRASE = pattern(
    rf"(?:(?:[にへで]|から|まで)[はも]?|を(?=お願|おねが|希望|頼)|が(?=いい|ええ|良|希望)|と(?=な))"
    rf"(?:{_WORDS['japanese_placing']}(?:(?!ない|ません(?!か))[ぁ-ゖー置予定思下願頂致大丈夫良])*+|[構か]ま?いません)"
)
_COPULA = pattern(rf"(?={_WORDS['japanese_copulas']})(?:(?!な[いくか]|ません|へん)[ぁ-ゖー思])++")
_LONGEST_ENDING = 32


def bare_answer(text: str) -> Found[str] | None:
    """An answer without the words around it. None when those are all there is."""
    opening = _OPENING.match(text)
    start, end = opening.end() if opening else 0, len(text)
    while start < end and (ending := _ending(text, start, end)) < end:
        end = ending
    return Found(start, end, text[start:end]) if start < end else None


def _ending(text: str, start: int, end: int) -> int:
    """Where the last words that add nothing begin."""
    reach = max(start, end - _LONGEST_ENDING)
    if "ぁ" <= text[end - 1] <= "ゖ":
        offset = max(start, reach - _LONGEST_ENDING)
        for noun, word in pairwise(morphemes(text[offset:end])):
            is_grammar = word.tags[0] in ("助詞", "助動詞") or word.text in ("ばい", "たい", "みたい")
            rest = text[offset + word.start : end]
            if noun.tags[0] in ("名詞", "接尾辞") and is_grammar and _adds_nothing(rest):
                return offset + word.start
    closing = _CLOSING.search(text, reach, end)
    return closing.start() if closing else end


def _adds_nothing(ending: str) -> bool:
    if _VERB_PHRASE.fullmatch(ending):
        return True
    # A kana noun after a particle, as in たなやいす, is more of the answer.
    return bool(_COPULA.fullmatch(ending)) and not any(
        word.tags[:2] == ("名詞", "普通名詞") for word in morphemes(f"机{ending}")[1:] if word.text != "ばい"
    )
