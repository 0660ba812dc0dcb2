"""Fitting a network to the examples, and writing its file. This needs torch."""

import io
import math
import time
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import onnx
import orjson
import torch
from onnx import numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from assistant.reader import inputs
from assistant.reader.labels import ACTS, DEGREES, FLAGS, PLACE_ROLES, ROLES, SORTS, WISH_ROLES, Labelled
from assistant.reader.modules import Adapted, Large, Small
from assistant.reader.networks import Outputs
from assistant.reader.variations import Variations
from engine.base.arrays import Ints
from engine.scoring.qualities import find_quality
from engine.text.encoder import Encoder
from engine.text.tokens import Token, tokenize

Names = Callable[[str], list[tuple[int, int]]]

_BATCH_TOKENS = 512
_BATCH_ROWS = 32  # or the shortest messages would all be learnt in one step
# An example comes again as often as its worst loss lay between these, and even a known one now and then.
_KNOWN, _UNKNOWN, _SELDOM = 0.2, 0.6, 0.25
_RARE_WEIGHT = 2  # of a flag that a clause has, against one that it lacks
_NONE = -100  # a target that torch ignores


class Row(NamedTuple):
    """An example as arrays. `targets` has the fields of `_TARGETS` for each token."""

    number: int
    clues: Ints
    words: Ints  # the hashed n-grams, or the index of each token's piece
    ids: Ints
    targets: Ints
    flags: Ints


_TARGETS = ("clause", "act", "span", "role", "sort", "degree", "language")


class Trainer:
    """With an `encoder` it trains the large network. `names` finds some city's names in a text."""

    def __init__(
        self, examples: Mapping[str, Sequence[Labelled]], encoder: Encoder | None, names: Names, seed: int = 0
    ) -> None:
        torch.manual_seed(seed)
        self._examples = [(example, language) for language, listed in examples.items() for example in listed]
        self._encoder, self._names, self._worst = encoder, names, np.full(len(self._examples), _UNKNOWN)
        self._chance, self._variations = Random(seed), Variations(examples, seed)
        self._outputs = Outputs(
            ("clause", "span"),
            tuple(ACTS),
            FLAGS,
            ("", *ROLES),
            ("", *SORTS),
            ("", *DEGREES),
            tuple(examples),
        )
        count = sum(map(len, self._outputs))
        self.network: nn.Module = Large(encoder.bert.weights, count) if encoder else Small(count)
        self._set_precision(torch.bfloat16 if torch.ops.mkldnn._is_mkldnn_bf16_supported() else torch.float32)

    def start_from(self, file: Path) -> None:
        """Take a trained network's weights. Labels that it lacks start as unlikely."""
        model, state = onnx.load(file), self.network.state_dict()
        known, own = Outputs(**orjson.loads(model.metadata_props[0].value)).labels(), self._outputs.labels()
        shared = [label for label in own if label in known]
        state["head.scores.bias"].fill_(-4)
        for each in model.graph.initializer:
            weights = torch.tensor(numpy_helper.to_array(each)).float()
            if each.name.startswith("head.scores"):
                state[each.name][[*map(own.index, shared)]] = weights[[*map(known.index, shared)]]
            else:
                state[each.name].copy_(weights)

    def fit(self, epochs: int, tell: Callable[[str], None], rate: float = 1) -> None:
        """The rate of learning rises for a little, and then falls to nothing."""
        is_fresh: dict[bool, list[Tensor]] = {True: [], False: []}
        for name, weights in self.network.named_parameters():
            is_fresh[name.startswith(("head", "grams", "blend"))].append(weights)
        groups = [
            {"params": is_fresh[True], "lr": rate * (2e-3 if self._encoder else 4e-3)},
            {"params": is_fresh[False], "lr": rate * 8e-4},
        ]
        optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
        peaks, started = [group["lr"] for group in optimiser.param_groups], time.monotonic()
        self.network.train()
        for epoch in range(epochs):
            batches, total = list(self._batches(is_varied=epoch < epochs - 1 or epochs == 1)), 0.0
            for step, batch in enumerate(batches):
                done = (epoch + (step + 1) / len(batches)) / epochs
                for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                    group["lr"] = peak * min(done / 0.04, (1 - done) / 0.6, 1)
                loss, worst = self._losses(batch)
                self._worst[[row.number for row in batch]] = worst.numpy()
                optimiser.zero_grad()
                loss.backward()
                nn.utils.clip_grad_norm_(self.network.parameters(), 1.0, foreach=True)
                optimiser.step()
                total += loss.item()
            seconds = time.monotonic() - started
            tell(f"Epoch {epoch + 1} of {epochs}: loss {total / len(batches):.3f}, {seconds:.0f} s")

    def write(self, file: Path) -> None:
        """Without the base model's matrices, and with their adapters."""
        self._set_precision(torch.float32)
        row = self._row(0, *self._examples[0])
        given = {name: tensor for name, tensor in self._given([row]).items() if name != "mask"}
        written = io.BytesIO()
        with warnings.catch_warnings(
            action="ignore"
        ):  # of the exporter's age, and of batches larger than one
            torch.onnx.export(
                self.network.eval(),
                tuple(given.values()),
                written,
                dynamo=False,
                do_constant_folding=False,  # so that the weights keep their names
                opset_version=17,
                input_names=list(given),
                dynamic_axes={name: {1: "pieces" if name == "embedded" else "tokens"} for name in given},
            )
        model = onnx.load_from_string(written.getvalue())
        arrays = {
            each.name: numpy_helper.to_array(each)
            for each in model.graph.initializer
            if not each.name.endswith(".base")
        }
        arrays |= {
            name: each.detach().numpy()
            for name, each in self.network.named_parameters()
            if name.endswith((".down", ".up"))
        }
        del model.graph.initializer[:]
        for name, array in arrays.items():
            model.graph.initializer.append(
                numpy_helper.from_array(
                    array.astype(np.float16) if array.dtype == np.float32 else array, name
                )
            )
        onnx.helper.set_model_props(model, {"outputs": orjson.dumps(self._outputs._asdict()).decode()})
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(model.SerializeToString())

    def _set_precision(self, kind: torch.dtype) -> None:
        for module in self.network.modules():
            if isinstance(module, Adapted):
                module.base = module.base.to(kind)

    def _batches(self, *, is_varied: bool) -> Iterator[list[Row]]:
        """Of rows that are about as long as each other, in a random order."""
        chance, share = self._chance, 0.8 if is_varied else 0.4
        due = np.interp(self._worst, (_KNOWN, _UNKNOWN), (_SELDOM, 1))
        rows = [
            self._row(
                number,
                self._variations.vary(example, language) if chance.random() < share else example,
                language,
            )
            for number, (example, language) in enumerate(self._examples)
            if chance.random() < due[number]
        ]
        batches: list[list[Row]] = [[]]
        for row in sorted(
            filter(lambda row: len(row.clues), rows),
            key=lambda row: len(row.ids) + len(row.clues) / 4 + chance.random(),
        ):
            batches += [[]] * (len(batches[-1]) >= min(_BATCH_TOKENS / len(row.ids), _BATCH_ROWS))
            batches[-1].append(row)
        chance.shuffle(batches)
        return iter(batches)

    def _row(self, number: int, example: Labelled, language: str) -> Row:
        tokens, outputs = tokenize(example.text)[: inputs.MOST_TOKENS], self._outputs
        starts = np.array([token.start for token in tokens])
        targets, flags = (
            np.full((len(tokens), len(_TARGETS)), _NONE),
            np.zeros((len(tokens), len(FLAGS)), int),
        )
        targets[:, 3], targets[:, 6], count = 0, outputs.languages.index(language), 0
        for at, clause in enumerate(example.clauses):
            inside = starts >= clause.start if at else starts >= 0
            targets[inside, :2], flags[inside] = (
                (at, outputs.acts.index(clause.act)),
                [flag in clause.flags for flag in FLAGS],
            )
            for start, end, role, sort, degree in clause.spans:
                if role in WISH_ROLES and not sort and (quality := find_quality(example.text[start:end])):
                    sort = quality.id
                inside, count = (starts >= start) & (starts < end), count + 1
                labels = (
                    outputs.roles.index(role),
                    outputs.sorts.index(sort or ""),
                    outputs.degrees.index(degree or ""),
                )
                targets[inside, 2:6] = count, *labels
                targets[inside & (role in PLACE_ROLES and not sort), 6] = _NONE  # a name tells no language
        clues = inputs.clues(tokens, self._some_names(example, tokens), outputs.sorts)
        if not self._encoder or not tokens:
            return Row(number, clues, inputs.grams(tokens) if tokens else clues, starts, targets, flags)
        ids, first, within = inputs.pieces(self._encoder, example.text, tokens)
        return Row(number, np.column_stack((clues, within)), first, ids, targets, flags)

    def _some_names(self, example: Labelled, tokens: Sequence[Token]) -> list[tuple[int, int]]:
        """As a city would know them: most of the real names, and words that some shop is called by."""
        chance, names = self._chance, []
        for span in (span for clause in example.clauses for span in clause.spans):
            is_name = span.role in PLACE_ROLES and not span.sort
            if chance.random() < (0.65 if is_name else 0.08):
                names.append((span.start, span.end))
        for at, token in enumerate(tokens):
            is_titled = at > 0 and token.shape in ("title", "katakana")
            if token.shape != "mark" and chance.random() < (
                0.15 if is_titled else 0.03 if len(token.word) > 3 else 0.005
            ):
                names.append(
                    (token.start, tokens[min(at + (token.shape in ("han", "katakana")), len(tokens) - 1)].end)
                )
        return names + (self._names(example.text) if chance.random() < 0.5 else [])

    def _given(self, rows: Sequence[Row]) -> dict[str, Tensor]:
        words, clues = (
            _padded([row.words for row in rows], 0),
            _padded([row.clues for row in rows], inputs.CLUE_VALUES - 1),
        )
        if not self._encoder:
            return {"grams": words, "clues": clues}
        ids = _padded([row.ids for row in rows], 1)
        embedded = torch.from_numpy(self._encoder.bert.embedded(ids.numpy()))
        return {
            "embedded": embedded,
            "first": words,
            "clues": clues,
            "mask": (ids == 1)[:, None, None] * -1e4,
        }

    def _losses(self, rows: Sequence[Row]) -> tuple[Tensor, Tensor]:
        """The batch's, and each row's worst.

        Acts and roles are learnt for each token, to find where they change; the rest for a whole run.
        """
        scores, padded = self.network(**self._given(rows)), _padded([row.targets for row in rows], _NONE)
        is_token, row_of = padded[:, :, 1] >= 0, torch.arange(len(rows))[:, None].expand(padded.shape[:2])
        scores = scores[is_token]
        score = {name: scores[:, columns] for name, columns in self._outputs.columns().items()}
        target, row_of = dict(zip(_TARGETS, padded[is_token].T, strict=True)), row_of[is_token]
        flags = _padded([row.flags for row in rows], 0)[is_token].float()
        clause, span = (_Runs(row_of * 1000 + target[name], target[name] >= 0) for name in ("clause", "span"))
        told = _Runs(row_of, target["language"] >= 0)

        def by_token(name: str, truth: Tensor) -> tuple[Tensor, Tensor]:
            return one_of(score[name], truth), row_of

        def by_run(runs: _Runs, name: str, truth: Tensor) -> tuple[Tensor, Tensor]:
            return one_of(runs.mean(score[name]), truth[runs.first]), row_of[runs.first]

        def one_of(logits: Tensor, truth: Tensor) -> Tensor:
            return functional.cross_entropy(logits, truth, reduction="none", label_smoothing=0.01)

        def yes_or_no(logits: Tensor, truth: Tensor) -> Tensor:
            return functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")

        flagged = yes_or_no(clause.softest_most(score["flags"]), flags[clause.first])
        flagged = flagged * (1 + (_RARE_WEIGHT - 1) * flags[clause.first])
        weighted = (
            (0.25, *by_token("acts", target["act"])),
            (1, *by_token("roles", target["role"])),
            (1.5, *by_run(clause, "acts", target["act"])),
            (1.5, flagged.sum(1), row_of[clause.first]),
            (1, yes_or_no(score["starts"][:, 0], clause.starts), row_of),
            (1, yes_or_no(score["starts"][:, 1], span.starts), row_of),
            *((1, *by_run(span, f"{name}s", target[name])) for name in ("sort", "degree")),
            (1, *by_run(told, "languages", target["language"])),
        )
        losses = torch.cat([weight * each for weight, each, _ in weighted])
        owners = torch.cat([owner for *_, owner in weighted])
        worst = torch.zeros(len(rows)).scatter_reduce(0, owners, losses.detach(), "amax")
        return losses.sum() / math.sqrt(len(row_of) * _BATCH_TOKENS), worst


class _Runs:
    """The groups of tokens that share a key, among those that count."""

    def __init__(self, keys: Tensor, counts: Tensor) -> None:
        self._tokens = counts.nonzero()[:, 0]
        _, self._group, self._sizes = keys[self._tokens].unique_consecutive(
            return_inverse=True, return_counts=True
        )
        self.first = self._tokens[self._sizes.cumsum(0) - self._sizes]
        self.starts = torch.zeros(len(keys)).index_fill(0, self.first, 1)

    def mean(self, scores: Tensor) -> Tensor:
        sums = scores.new_zeros(len(self._sizes), scores.shape[1]).index_add(
            0, self._group, scores[self._tokens]
        )
        return sums / self._sizes[:, None]

    def softest_most(self, scores: Tensor) -> Tensor:
        """Log-sum-exp, so that a word or two can speak for a long run."""
        return (self.mean(scores.clamp(-30, 30).exp()) * self._sizes[:, None]).log()


def _padded(arrays: Sequence[Ints], value: int) -> Tensor:
    return nn.utils.rnn.pad_sequence([torch.from_numpy(array) for array in arrays], True, value)
