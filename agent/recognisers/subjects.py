"""The thing that a fault report or a request for collection is about."""

import re
from collections.abc import Iterable, Iterator

from agent.recognisers.found import Found
from agent.recognisers.noun_phrases import noun_phrases
from agent.recognisers.patterns import KANJI, Stretch, pattern, word_patterns
from knowledge.morphemes import morphemes

_WORDS = word_patterns("subjects")
_OPENING_LINES = 600

_DETERMINER = rf"(?:(?:{_WORDS['determiners']}|\d\d?) +){{0,2}}"
NOUN_WORD = rf"(?!(?:{_WORDS['not_in_a_name']}|[a-z]{{4,12}}ly)\b(?!-))[a-z\d][\w.+#/&-]{{0,30}}(?<![.])(?!\w)"
# "The hinge on my laptop", "my laptop's hinge" and "a set of shelves" are each one thing.
_NEXT_WORD = rf"(?:(?:['’]s| (?:on|of) (?:my|our)| of)? {NOUN_WORD})"
_OBJECT = rf" +{_DETERMINER}(?P<thing>{NOUN_WORD}{_NEXT_WORD}{{0,4}})"
_SUBJECT = rf"{_DETERMINER}(?P<thing>{NOUN_WORD}{_NEXT_WORD}{{0,4}}?)"
_WHICH = (
    r"(?: (?:in|on(?! my| our)|at|by|near|for|from|with|next to|outside|"
    r"holding|containing|used|that|which|the|we|i|you|they) "
    r"(?:[\w'-]{1,20} ){0,5}?[\w'-]{1,20})??"
)
_CLAUSE = (
    r"(?:^ *|[.!?,:;-] |\n|\b(?:that|but|think|and|so|hey|hi|hello|ugh|why|it's|today|morning|\d\d:\d\d|\d* ?[ap]m) |"
    r"\b(?:since|after) the \w+ |\b(?=(?:the|my|our) )(?<!\b(?:in|on|at|of|to|by) )(?<!with |from | for |ince |fter ))"
)
_CANNOT = r"(?:can['’]?t|cannot|can not|unable to|couldn['’]?t|not able to|won['’]t let me) (?:even |seem to )?"
_DISPOSAL = [
    pattern(source)
    for source in (
        rf"\b{_WORDS['disposing']}(?: (?:away|out|up|off))?{_OBJECT}",
        rf"\b(?:need|want|like|have|got|get|there['’]?s|there (?:is|are)){_OBJECT}"
        rf"(?: [\w']+){{0,7}}? +{_WORDS['disposed']}\b",
        rf"{_CLAUSE}{_SUBJECT}(?: (?:that|which|needs?|has|must|is|for|to|be))* +{_WORDS['disposed']}\b",
    )
]
# In order: the first that names a thing wins.
_FAULT = [
    pattern(source)
    for source in (
        rf"\b(?:{_CANNOT}(?:{_WORDS['reaching']}|get)|{_WORDS['suffering']}|"
        rf"{_WORDS['mishaps']}(?= (?:my|our|the|a) )|spil[lt]\w* (?:\w+ ){{1,3}}?(?:on|over|into)){_OBJECT}",
        rf"{_CLAUSE}{_SUBJECT}{_WHICH} (?:just |still |also |always |[a-z]{{4,12}}ly )?{_WORDS['predicates']}\b",
        rf"(?:^is |{_CLAUSE}){_SUBJECT}(?:['’]s)? (?:(?:still|very|so|really|super|all|[a-z]{{4,12}}ly) )?"
        rf"(?:{_WORDS['states']}|not \w+ing|not? {_WORDS['reaching']}|not? work)\b",
    )
]
_PROGRAM = pattern(
    rf"\b(?:in|on|from|with|using|into) {_DETERMINER}(?P<thing>(?-i:[A-Z]\w{{2,20}}(?: [A-Z]\w{{1,20}})?))"
)
_USED = pattern(rf"\b(?:(?:i|we) (?:open|use|start|launch|run)|no \w+ (?:from|on|in)){_OBJECT}")
_OWNED = pattern(
    rf"^(?:\w+, )?(?:my|our|the) (?P<thing>{NOUN_WORD}(?: (?!\w+s\b){NOUN_WORD})?)(?= (?:\w+ )?\w+(?:s|ed)\b)"
)
_BARE = pattern(rf"^ *{_DETERMINER}(?P<thing>{NOUN_WORD}{_NEXT_WORD}{{1,3}})(?=,|$)")
_ANY_OBJECT = pattern(rf"\b{_WORDS['determiners']}{_OBJECT}")

# What follows a Japanese noun phrase. Casual speech leaves the particle out.
_GOES = _WORDS["japanese_disposing"]
_IS_DISCARDED = pattern(rf" *(?:を[^。!?を]{{0,50}}?|[のがはも、って]{{0,2}}[^。、!?をがでに]{{0,12}}?){_GOES}")
_IS_FAULTY = pattern(
    rf" *(?!で[すし]|[だやな][がけん]|と申)、?[^。、!?\n]{{0,24}}?{_WORDS['japanese_faults']}|"
    rf"(?:なんですが|ですが|なんだけど|[がはも])、[^。、!?\n]{{0,24}}?{_WORDS['japanese_faults']}"
)
_IS_SUBJECT = pattern(r"(?:だけ)?が")
_IS_OBJECT = pattern(r" *(?:を|なん|が(?:あ|\d)|です|お願)")
_ADJECTIVE = pattern(rf"{_WORDS['japanese_adjectives']}$")
# The dictionary cuts words that are spelled out in kana in the wrong places.
_IN_KANA = pattern(
    rf"(?:^|[、。 ])(?:なんか|あの|その|この|わたしの|うちの)?+(?P<thing>[ぁ-ゖー]{{2,10}}?)(?<!です|ます|せん)"
    rf"(?=[をが]|[、 ]?{_GOES})"
)

_NOT_A_THING = pattern(
    rf"(?:[^']* (?<!my )(?<!our ))?{_WORDS['not_things']}|[\d -/]+|(?-i:[a-z]+ing)|{_WORDS['japanese_aspects']}|"
    rf".*(?:{_WORDS['japanese_not_things']}|\d[つ時分日月階人名件回点台個脚枚本]半?|さん|様)|"
    rf"(?:.*[いたるな])?{_WORDS['japanese_bare_words']}|[ぁ-ゖ]"
)
_IN_KANJI = pattern(rf"(?!{_WORDS['japanese_devices']})[{KANJI}]{{2,4}}")
_HEADLINE = pattern(rf"(?<=.)(?:{_GOES}(?:希望|予約|依頼)?|故障|紛失|不調|盗難|不具合)$")
_TRAILING = pattern(
    rf"(?: {_WORDS['states']}| {_WORDS['disposed']}| {_WORDS['verbs_only']})+$|"
    rf"(?<=[^\d一二三四五])(?:\d\d?|[一二三四五])[つ点台個脚枚本]$|{_HEADLINE.pattern}"
)
_IS_WELL = pattern(
    r"(?:['’]s| is| are| works?| seems?)(?: \w+ing| all)? (?:fine|good|ok|okay|normal\w*|properly)\b|"
    r"[はも](?:切れてい?ない|問題な|問題あり|正常|大丈夫|使え[まてる](?!せ|な|いな))"
)


def find_subject(text: str) -> Found[str] | None:
    """As it was named, with the thing that it is part of. Only a clear pattern is `sure`."""
    text = text[:_OPENING_LINES]
    return (
        _first(text, _english(text, _DISPOSAL[0], *_FAULT, *_DISPOSAL[1:]))
        or _first(text, _japanese(text, _IS_DISCARDED, _IS_FAULTY))
        or _first(text, [*_english(text, _USED, _PROGRAM, _OWNED), *_japanese(text, _IS_SUBJECT)], sure=False)
    )


def find_discarded(text: str) -> Found[str] | None:
    """What is plainly said to be thrown away."""
    text = text[:_OPENING_LINES]
    return _first(text, _english(text, *_DISPOSAL)) or _first(text, _japanese(text, _IS_DISCARDED))


def find_object(text: str) -> Found[str] | None:
    """A guess: the first noun phrase that could be a thing."""
    text = text[:_OPENING_LINES]
    return _first(text, [*_english(text, _ANY_OBJECT, _BARE), *_japanese(text, _IS_OBJECT)], sure=False)


def whole_name(text: str, start: int, end: int) -> Found[str]:
    """The noun phrase that a known name is part of: "shoe cabinet" for "cabinet", ピアノ用の椅子 for ピアノ."""
    if text[start:end].isascii():
        left = pattern(rf"\b(?:(?!{_WORDS['verbs_only']} |\d){NOUN_WORD} ){{0,2}}$").search(text, start - 40, start)
        right = pattern(rf"(?: (?!\w+(?:ed|ing)\b|\d|{_WORDS['not_things']}\b){NOUN_WORD}){{0,2}}").match(text, end)
        spans = [Stretch(left.start() if left else start, right.end() if right else end)]
    else:
        spans = [_things_among(text, phrase.nouns) for phrase in noun_phrases(text[:_OPENING_LINES])]
    whole = _first(text, (span for span in spans if span.start <= start and end <= span.end))
    return whole if whole and whole.end >= end else Found(start, end, text[start:end])


def _first(text: str, spans: Iterable[Stretch], *, sure: bool = True) -> Found[str] | None:
    for start, end in spans:
        thing = _TRAILING.sub("", text[start:end])
        if thing and not _NOT_A_THING.fullmatch(thing) and not _IS_WELL.match(text, end):
            return Found(start, start + len(thing), thing, sure)
    return None


def _english(text: str, *rules: re.Pattern[str]) -> Iterator[Stretch]:
    for rule in rules if pattern("[a-z] +[a-z]").search(text) else ():
        position = 0
        while match := rule.search(text, position):
            position = match.end("thing")
            yield Stretch(*match.span("thing"))


def _japanese(text: str, *rules: re.Pattern[str]) -> Iterator[Stretch]:
    """A noun in a relative clause comes after the noun that the clause describes."""
    phrases = sorted(noun_phrases(text), key=lambda phrase: phrase.modifies)
    in_kana = [] if pattern(f"[{KANJI}]").search(text) else list(_spelled_out(text))
    for rule in rules:
        yield from (span for span in in_kana if rule.match(text, span.end))
        for phrase in phrases:
            start, end = _things_among(text, phrase.nouns)
            last = phrase.nouns[-1]
            # In a headline such as 網戸処分 the verb is the end of the compound.
            headline = _HEADLINE.search(text, *last)
            if rule.match(text, headline.start() if headline else last.end):
                adjective = _ADJECTIVE.search(text, max(0, start - 8), start)
                yield Stretch(adjective.start() if adjective and start < end else start, end)


def _spelled_out(text: str) -> Iterator[Stretch]:
    for match in _IN_KANA.finditer(text):
        if any(word.tags[0] not in ("代名詞", "助詞", "感動詞") for word in morphemes(match["thing"])):
            yield Stretch(*match.span("thing"))


def _things_among(text: str, nouns: list[Stretch]) -> Stretch:
    """Of 会議室のスピーカーの音, the part between the place and the aspect. Empty when there is none."""
    things = [noun for noun in nouns if _could_be_a_thing(_TRAILING.sub("", text[noun.start : noun.end]))]
    return Stretch(things[0].start, things[-1].end) if things else Stretch(0, 0)


def _could_be_a_thing(noun: str) -> bool:
    """Alone, a place's or a person's name, a word for an action and a word for a time are none."""
    if _NOT_A_THING.fullmatch(noun):
        return False
    if not _IN_KANJI.fullmatch(noun) or len(words := morphemes(noun)) > 1:
        return True
    return {"地名", "人名", "サ変可能", "副詞可能", "数詞"}.isdisjoint(words[0].tags)
