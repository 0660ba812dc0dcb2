"""What the intent classifier sees: words and cue classes, with each mention reduced to its kind."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from assistant.understanding.sentence import BREAK, Sentence
from assistant.understanding.spans import Tagged

OUT_OF_SCOPE = "out_of_scope"
PLAN_ROUTE = "plan_route"
_SAYS_LITTLE = frozenset({"FILLER", "ARTICLE"})


def intent_features(sentence: Sentence, tagged: Sequence[Tagged]) -> list[str]:
    """Features of cue classes are shared by all languages, so each learns from the others' examples.

    Only places that the city knows count as places: the tagger takes many a song or person for one.
    """
    named = [span for span in tagged if span[2] == "place" and sentence.is_named(*span[:2])]
    units = sentence.units(sentence.mentions(named))
    language, known = sentence.lexicon.language, sentence.lexicon.known
    words, classes, inner = [], [], []
    for unit in units:
        mention, word = unit.mention, unit.word
        if mention and mention.kind in ("mode", "implied", "wish", "nuisance"):
            inner.append(f"{word}={mention.value}")
        if mention and word not in ("PLACE", "NUMBER", "DURATION", "DISTANCE"):
            inner.append(f"{language}:{' '.join(sentence.words[mention.start : mention.end])}")
        if word != BREAK:
            words.append(word if mention or word in known else "?")
        classes += [word] * bool(mention) + [cue for cue in unit.opens if cue not in _SAYS_LITTLE]
    present = sorted(set(classes))
    unknown = words.count("?")
    plain = sum(not (unit.mention or unit.cues or unit.word == BREAK) for unit in units)
    edged = ["^", *words, "$"]
    features = [
        "bias",
        language,
        f"{language}:unknown {min(unknown, 3)}",
        f"{language}:plain {4 * plain // (len(words) or 1)}",
        f"{language}:length {min(len(words).bit_length(), 5)}",
        f"places {min(classes.count('PLACE'), 3)}",
        f"asks {'?' in sentence.words}",
        f"colon {':' in sentence.words or '「' in sentence.words}",
        f"only {' '.join(present)}" if len(present) <= 2 else "many",
        *inner,
        *present,
        *(f"{language}:{name}" for name in present),
        *(f"{a}&{b}" for a, b in combinations(present, 2)),
        *(f"{a}>{b}" for a, b in pairwise(["^", *classes, "$"])),
        *(f"{language}:{word}" for word in words),
        *(f"{language}:{a} {b}" for a, b in pairwise(edged)),
    ]
    if language in ("ja", "zh"):
        return features + [
            f"{language}:{a} {b} {c}" for a, b, c in zip(edged, words, edged[2:], strict=False)
        ]
    return features + [f"{language}:{word[:5]}-" for word in sentence.words if len(word) >= 5]
