"""How much Japanese words are like a person's name, by their parts of speech."""

from enum import IntEnum

from agent.recognisers.patterns import KANJI, KATAKANA, pattern, word_patterns
from knowledge.morphemes import Morpheme, morphemes

_WORDS = word_patterns("japanese_names")
_OLD_FORMS = str.maketrans("髙﨑嵜𠮷德濵邉栁桒槗瀨", "高崎崎吉徳浜辺柳桑橋瀬")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_UNIT = pattern(rf"{_WORDS['units']}|.*[部課係局科班店社所長員]|..+室")
_OPENING_UNIT = pattern(_WORDS["units"])
_NEVER = pattern(rf"{_WORDS['never']}|[{KANJI}]ビル$")
_SHORT_NAME = pattern(_WORDS["short_names"])
_IS_A_SENTENCE = pattern(r"を|いう|ませ|(?:ます|ない|たい|から|まで|ねん)$| [はがのに] ")
_COUNT = pattern("[一二三四五六七八九十数何]+[時分日人名台点個階件回枚脚]半?")


class Likeness(IntEnum):
    NONE = 0
    ORDINARY = 1  # dictionary nouns, or a place
    RARE = 2  # not in the dictionary as it stands
    NAME = 3
    FULL_NAME = 4


def noun_likeness(name: str) -> Likeness:
    words = [word for word in _read(name) if word.text not in " ・="]
    others = [word for word in words if not _is_person(word)]
    if _NEVER.search(name) or len(words) > 8 or (others == words and any(map(_is_grammatical, others))):
        return Likeness.NONE
    if _is_a_plain_word(name) or _COUNT.fullmatch(name):
        return Likeness.NONE
    if not others and len(words) == 1 and _is_a_thing(name):
        return Likeness.RARE if len(name) == 1 else Likeness.ORDINARY
    if not others:
        return Likeness.FULL_NAME if len(words) > 1 else Likeness.NAME
    is_foreign = bool(pattern(rf"[{KATAKANA}]+(?:[ ・=][{KATAKANA}]+)+").fullmatch(name))
    ordinary = [word for word in others if word.known and word.tags[1] != "固有名詞" and len(word.text) > 1]
    if any(_is_person(word) and not (ordinary and _is_a_thing(word.text)) for word in words):
        # The dictionary's name, with the other half of the full name in pieces or spelt like a short noun.
        is_half = sum(len(word.text) for word in others) <= 3 and not any(map(_is_grammatical, ordinary))
        is_short = all(len(word.text) <= 2 for word in ordinary)
        is_katakana = all(pattern(f"[{KATAKANA}]+").fullmatch(word.text) for word in others)
        if all(len(word.text) == 1 for word in words) and len(name) > 2 and " " not in name:
            return Likeness.RARE
        if (is_half and is_short) or (is_katakana and is_short) or (is_foreign and _is_person(words[0])):
            return Likeness.NAME if ordinary else Likeness.FULL_NAME
        return Likeness.ORDINARY
    # A lone unknown word in katakana is more often a thing than a person.
    is_lone = len(words) == 1 and (words[0].known or pattern(f"[{KATAKANA}]").match(name))
    if is_lone or (len(ordinary) == len(words) if is_foreign else ordinary):
        return Likeness.ORDINARY
    return Likeness.RARE


def kana_likeness(name: str, framed: bool) -> Likeness:
    """`framed` is whether the words around it say that it is a name."""
    if _NEVER.search(name) or _IS_A_SENTENCE.search(name):
        return Likeness.NONE
    words = [word for word in morphemes(name) if word.text != " "]
    if _is_person(words[0]) and (len(words[0].text) > 2 or len(words) == 1):
        return Likeness.NAME
    if framed:
        return Likeness.RARE
    # Names that are ordinary words in hiragana (さとう) are names in katakana.
    respelt = _read(name.split(maxsplit=1)[0].translate(_TO_KATAKANA))
    is_a_phrase = len(respelt) > 1 and any(word.tags[0] in ("助詞", "形容詞") for word in words)
    if all(_is_person(word) and word.known for word in respelt) and not is_a_phrase and not _is_a_plain_word(name):
        return Likeness.RARE
    return Likeness.ORDINARY if " " in name else Likeness.NONE


def is_given_name(kana: str, family_name: Likeness) -> bool:
    """After a family name that the dictionary has, whatever isn't grammar will do."""
    words = _read(f"山田{kana}")[1:]
    if len(words) == 1 and _is_person(words[0]):
        return True
    is_grammar = kana[0] in "はがをにでのもとへっ" or any(word.tags[0] in ("助動詞", "助詞") for word in words[-1:])
    return family_name >= Likeness.NAME and not is_grammar


def _is_a_unit(word: Morpheme) -> bool:
    return word.end > 1 and bool(_UNIT.fullmatch(word.text)) and "固有名詞" not in word.tags


def affiliation_length(noun: str) -> int:
    """How much of 第二営業部鷹司 is the department, or of 一応鷹司 the adverb."""
    units = [word.end for word in _read(noun) if _is_a_unit(word)]
    # The dictionary can't part a department from a name when both are in katakana.
    if (opening := _OPENING_UNIT.match(noun)) and any(map(_is_person, _read(noun[opening.end() :])[:1])):
        units.append(opening.end())
    first = morphemes(noun)[0]
    adverbs = [first.end] if first.end > 1 and {"副詞", "副詞可能"} & set(first.tags) else []
    return max([0, *units, *adverbs])


def is_inflected(text: str, stem: int) -> bool:
    """Whether the hiragana after the first `stem` letters only finishes an ordinary word: 出ます, 紙詰まり."""
    words = morphemes(text)
    is_a_verb = stem == 1 and words[0].tags[0] in ("動詞", "形容詞")
    return is_a_verb or any(word.start < stem < word.end and not _is_person(word) for word in words)


def opens_with_family_name(noun: str) -> bool:
    return any(word.tags[3] == "姓" and len(word.text) > 1 for word in _read(noun)[:1])


def is_also_a_place(name: str) -> bool:
    return morphemes(f"{name}へ行く")[0].tags[2] == "地名"


def _read(name: str) -> list[Morpheme]:
    """Before さん, a word that can be a name (林, 宮崎) is read as one."""
    return [word for word in morphemes(name.translate(_OLD_FORMS) + "さん") if word.start < len(name)]


def _is_person(word: Morpheme) -> bool:
    return word.tags[2] == "人名"


def _is_grammatical(word: Morpheme) -> bool:
    """Times, actions, qualities and pronouns, which no name is made of."""
    is_plain_noun = word.tags[0] == "名詞" and word.tags[2] in ("一般", "*", "地名")
    return word.tags[0] == "代名詞" or (len(word.text) > 1 and word.known and not is_plain_noun)


def _is_a_thing(name: str) -> bool:
    """Of the common nouns in one kanji or in katakana, only a few are also usual names."""
    is_short = len(name) == 1 or pattern(f"[{KATAKANA}]+").fullmatch(name)
    return bool(is_short) and morphemes(name)[0].tags[1] != "固有名詞" and not _SHORT_NAME.fullmatch(name)


def _is_a_plain_word(name: str) -> bool:
    """Nearly anything reads as a name before さん, so a word such as 無理 is first read as it stands."""
    word, *more = morphemes(name)
    return not more and not _is_person(word) and _is_grammatical(word)
