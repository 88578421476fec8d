"""Where a message names the inventory's items, and what it says of each: at fault, fine, or only named in passing."""

from itertools import pairwise

import regex

from agent.reading.cues import cued
from agent.reading.meanings import field_tag
from agent.reading.scene import Scene
from agent.reading.utterance import MOST_OF_A_KIND, Clause, Span, overlap
from agent.recognisers.found import Found
from agent.slots import Slot
from knowledge.morphemes import morphemes

Mention = Found[tuple[str, ...]]
"""Words, and every id that they fit."""


def find_mentions(scene: Scene, sites: bool) -> list[Mention]:
    inventory = scene.form.services.company.inventory
    found = []
    # A log names its host, which counts when the reporter names nothing.
    for text in (scene.text, scene.utterance.without(scene.questions)):
        for mention in inventory.find(text)[:MOST_OF_A_KIND]:
            ids = tuple(
                each for each in mention.ids if (item := inventory.get(each)) and (item.kind == "site") == sites
            )
            span = Found(mention.start, mention.end, ids, mention.sure and text is scene.text)
            if (
                ids
                and not scene.is_taken(span)
                and (sites or not any(overlap(span, f) for f in scene.utterance.framing))
            ):
                found.append(span)
        if found or sites or not scene.utterance.pasted:
            break
    return found


def held_mentions(slot: Slot, scene: Scene) -> list[Mention]:
    """What is on the list may be called by the reporter's own words for it, or by one of them: "the portal"."""
    entry, text = scene.conversation.sheet.entries.get(slot.name), scene.text.lower()
    if entry is None or not isinstance(entry.value, list) or slot is scene.asked:
        return []
    quotes = {str(item): each.quote.lower() for item, each in zip(entry.value, entry.evidence, strict=False)}
    words = {item: [quote, *_words_of(quote)] for item, quote in quotes.items()}
    found: list[Mention] = []
    for item, own in words.items():
        others = {word for other, theirs in words.items() if other != item for word in theirs}
        names = [word for word in own if word not in others] if len(quotes) > 1 else own[:1]
        if match := regex.search(r"(?<![a-z])\L<names>(?![a-z])", text, names=names or ["\0"], concurrent=False):
            found.append(Found(*match.span(), (item,)))
    return found


def _words_of(name: str) -> list[str]:
    words = name.split() if name.isascii() else [word.text for word in morphemes(name)]
    return [word for word in words if len(word.encode()) > 3]


def ids_of(mention: Mention) -> tuple[str, ...]:
    return mention.value or ()


def is_fine(mention: Span, scene: Scene) -> bool:
    clause = scene.clause_at(mention)
    if clause is None or scene.is_rejected(clause):
        return scene.is_rejected(mention)
    if _is_kept(mention, scene):
        return False
    # Neither little more than a name, nor a whole answer to "what is wrong?", says that it works without a word for it.
    bare = len(clause.text) - (mention.end - mention.start) < 4 or clause.odds("thing") > 0.7
    is_all = len(scene.clauses) == 1 and scene.asked is scene.form.story
    believed = (
        cued("fine", clause.text) or cued("denying", clause.text) if bare else not is_all or cued("fine", clause.text)
    )
    return _removes(clause, scene) or (
        believed and clause.odds("working") > max(0.4, scene.tells_story(clause), clause.odds("change"))
    )


def _is_kept(mention: Span, scene: Scene) -> bool:
    before, after = _around(mention, scene)
    return cued("keeping", before) or cued("keeping_after", after)


def _removes(clause: Clause, scene: Scene) -> bool:
    """Whether what it names is to go. In "drop it and keep Zoom", it isn't."""
    keeps = cued("only", clause.text) or cued("removing_it", clause.text)
    return cued("removing", clause.text) and scene.tells_story(clause) < 0.5 and not keeps


def is_spared(site: Mention, scene: Scene) -> bool:
    """Another site is often named only to say that all is well there."""
    return is_fine(site, scene) or (
        (clause := scene.clause_at(site)) is not None and cued("fine", scene.text[site.end : clause.end])
    )


def in_story(mentions: list[Mention], scene: Scene, strictly: bool = False) -> list[Mention]:
    """Leaves out what is named only as a way round, as something tried, or as a way to be reached."""
    others = [field_tag(slot) for slot in scene.form.slots.values() if slot is not scene.form.story]

    def story_odds(mention: Mention) -> float:
        clause = scene.clause_at(mention)
        return scene.tells_story(clause) - clause.odds("contact", *others) / 2 if clause else 0

    told = [each for each in mentions if story_odds(each) > 0.25]
    if strictly:
        return told
    least = -1 if scene.asked is scene.form.story and len(scene.clauses) == 1 else -0.25
    return _with_groups(told, mentions, scene) or [each for each in mentions if story_odds(each) > least]


def _groups(mentions: list[Mention], scene: Scene) -> list[list[Mention]]:
    """Mentions that are joined by "and", or listed with commas up to an "and"."""
    groups = [[each] for each in mentions[-1:]]
    for left, right in reversed(list(pairwise(mentions))):
        between, clause = scene.text[left.end : right.start], scene.clause_at(left)
        bare = clause is not None and len(clause.text) <= left.end - left.start + 4
        if cued("joining", between) or (cued("listing", between) and (len(groups[0]) > 1 or bare)):
            groups[0].insert(0, left)
        else:
            groups.insert(0, [left])
    return groups


def _with_groups(chosen: list[Mention], mentions: list[Mention], scene: Scene) -> list[Mention]:
    return [each for group in _groups(mentions, scene) if any(m in chosen for m in group) for each in group]


def first_group(mentions: list[Mention], scene: Scene) -> list[Mention]:
    """What the report is about, with whatever a later clause says is affected as well."""
    groups = sorted(_groups(mentions, scene), key=lambda group: (is_aside(group[0], scene), not group[0].sure))
    first_clause = scene.clause_at(groups[0][0])
    also = [
        group
        for group in groups[1:]
        if (clause := scene.clause_at(group[0])) and clause is not first_clause and cued("adding", clause.text)
    ]
    return [each for group in (groups[0], *also) for each in group]


def is_aside(mention: Mention, scene: Scene) -> bool:
    before, after = _around(mention, scene)
    return cued("by_way_of", before) or cued("by_way_of_after", after)


def _around(mention: Span, scene: Scene) -> tuple[str, str]:
    return scene.text[max(mention.start - 20, 0) : mention.start], scene.text[mention.end : mention.end + 8]
