"""Where places, free-word wishes and notes start and end: a conditional random field over tokens."""

import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

import pycrfsuite

from assistant.understanding.sentence import Sentence

Tagged = tuple[int, int, str]
TRAINING = {"c1": 0.0, "c2": 0.15, "max_iterations": 45, "feature.possible_transitions": True}


class SpanTagger:
    def __init__(self, file: Path) -> None:
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open(str(file))
        self._lock = threading.Lock()  # the tagger holds the sequence between calls

    def tag(self, sentence: Sentence) -> list[Tagged]:
        features = _features(sentence)
        with self._lock:
            labels = self._tagger.tag(features)
        spans: list[Tagged] = []
        for at, label in enumerate(labels):
            if label[0] == "I" and spans and spans[-1][1:] == (at, label[1:]):
                spans[-1] = (spans[-1][0], at + 1, label[1:])
            elif label != "O":
                spans.append((at, at + 1, label[1:]))
        return spans


def train_tagger(examples: Iterable[tuple[Sentence, Sequence[Tagged]]], file: Path) -> None:
    trainer = pycrfsuite.Trainer(params=TRAINING, verbose=False)
    for sentence, spans in examples:
        labels = ["O"] * len(sentence.words)
        for start, end, kind in spans:
            labels[start:end] = [f"B{kind}"] + [f"I{kind}"] * (end - start - 1)
        trainer.append(_features(sentence), labels)
    trainer.train(str(file))


def _features(sentence: Sentence) -> list[list[str]]:
    def padded(values: Iterable[str]) -> list[str]:
        return ["^", "^", *values, "$", "$"]

    known, count = sentence.lexicon.known, len(sentence.words)
    shapes = padded(token.shape for token in sentence.tokens)
    words = padded(w if w in known else "?" + shapes[at] for at, w in enumerate(sentence.words, 2))
    names = padded(_marks(count, ((start, end, "") for start, end in sentence.names)))
    things = padded(_marks(count, (mention[:3] for mention in sentence.listed)))
    cues = padded(_marks(count, ((start, end, classes[0]) for start, end, classes in sentence.cues)))
    classes = padded(
        (things[at][1:] or cues[at][1:] or ("?" if words[at][0] == "?" else "w"))
        for at in range(2, count + 2)
    )
    tokens, rows = sentence.tokens, []
    for at in range(2, count + 2):
        before, word, after = words[at - 1 : at + 2]
        name, shape = names[at], shapes[at]
        spaced = at > 2 and tokens[at - 3].end < tokens[at - 2].start
        rows.append(
            [
                f"w{word}",
                f"a{before}",
                f"b{after}",
                f"c{before} {word}",
                f"d{word} {after}",
                f"e{words[at - 2]} {before}",
                f"f{after} {words[at + 2]}",
                f"g{shapes[at - 1]} {shape} {spaced}",
                f"h{shape} {shapes[at + 1]}",
                f"i{name}",
                f"j{names[at - 1]}{name}{names[at + 1]}",
                f"k{name} {classes[at]}",
                f"l{things[at]}",
                f"m{cues[at]}",
                f"n{classes[at - 1]} {name}",
                f"o{classes[at + 1]} {name}",
                f"p{classes[at - 1]} {classes[at]}",
                f"q{classes[at]} {classes[at + 1]}",
                f"r{classes[at - 2]} {classes[at - 1]}",
                f"s{classes[at + 1]} {classes[at + 2]}",
            ]
        )
    return rows


def _marks(count: int, spans: Iterable[Tagged]) -> list[str]:
    """For each token, whether it is the single, first, inner or last token of a span, and of what."""
    marks = ["-"] * count
    for start, end, kind in spans:
        marks[start:end] = [f"I{kind}"] * (end - start)
        marks[start], marks[end - 1] = f"B{kind}", f"{'S' if end - start == 1 else 'E'}{kind}"
    return marks
