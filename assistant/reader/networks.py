"""Running a trained network. Its file holds our own weights alone, in half precision.

On first use the large one is joined to the multilingual model, put in 8 bits and kept in the cache folder.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import onnxruntime
import orjson

from assistant.reader import inputs
from engine.base.arrays import Floats, Ints
from engine.base.caches import made_once
from engine.text.encoder import Encoder
from engine.text.tokens import Token

if TYPE_CHECKING:
    from onnx import NodeProto

LAYERS = 12
_SMALL_SHARE = 0.3
_SMALL_SHARE_OF_LANGUAGE = 0.6  # the multilingual model was taught to make languages alike
_DOMAIN = "com.microsoft"  # of ONNX Runtime's own operators
_RECIPE = 2  # counts changes to `_complete` and `_pack`, whose result is cached
# The linear maps of a layer, each with the base model's names for its parts.
MATRICES = {
    "attend": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "mix": ("attention.output.dense",),
    "widen": ("intermediate.dense",),
    "narrow": ("output.dense",),
}


class Outputs(NamedTuple):
    """What each group of a network's columns scores. Its file keeps this."""

    starts: Sequence[str]  # whether a clause, and whether a span, starts at the token
    acts: Sequence[str]
    flags: Sequence[str]
    roles: Sequence[str]  # "" is no span; and so for the next two
    sorts: Sequence[str]
    degrees: Sequence[str]
    languages: Sequence[str]

    def labels(self) -> list[tuple[str, str]]:
        """Each column's group and label."""
        return [(name, label) for name, group in zip(self._fields, self, strict=True) for label in group]

    def columns(self) -> dict[str, slice]:
        ends = np.cumsum([len(group) for group in self]).tolist()
        return {
            name: slice(end - len(group), end)
            for name, group, end in zip(self._fields, self, ends, strict=True)
        }


class Network:
    """With an `encoder` it is the large one. Safe to share between threads."""

    def __init__(self, file: Path, encoder: Encoder | None) -> None:
        self._encoder = encoder
        self._session = onnxruntime.InferenceSession(_runnable(file, encoder), _options())
        self.outputs = Outputs(**orjson.loads(self._session.get_modelmeta().custom_metadata_map["outputs"]))

    def scores(self, text: str, tokens: Sequence[Token], clues: Ints) -> Floats:
        given: dict[str, Floats | Ints] = {"clues": clues}
        if self._encoder:
            ids, given["first"], within = inputs.pieces(self._encoder, text, tokens)
            given |= {"embedded": self._encoder.bert.embedded(ids), "clues": np.column_stack((clues, within))}
        else:
            given["grams"] = inputs.grams(tokens)
        [[scores]] = self._session.run(None, {name: array[None] for name, array in given.items()})
        return np.asarray(scores)


class Networks:
    """The small network, with the large one if there is an `encoder`. They err in different ways."""

    def __init__(self, file_of: Callable[[str], Path], encoder: Encoder | None) -> None:
        small = Network(file_of("small"), None)
        main = Network(file_of("large"), encoder) if encoder else small
        self.outputs, self._columns = main.outputs, main.outputs.columns()
        self._shares: dict[Network, Floats | float] = {main: 1.0}
        if main is not small and small.outputs == main.outputs:  # an operator may have trained one alone
            share = np.full(len(self.outputs.labels()), _SMALL_SHARE)
            share[self._columns["languages"]] = _SMALL_SHARE_OF_LANGUAGE
            self._shares = {main: 1 - share, small: share}

    def scores(
        self, text: str, tokens: Sequence[Token], names: Sequence[tuple[int, int]]
    ) -> dict[str, Floats]:
        """For each group of outputs, a row for each token."""
        clues = inputs.clues(tokens, names, self.outputs.sorts)
        scores = np.sum([share * each.scores(text, tokens, clues) for each, share in self._shares.items()], 0)
        return {name: scores[:, columns] for name, columns in self._columns.items()}


def base_matrix(weights: Mapping[str, Floats], layer: int, name: str, part: str = "weight") -> Floats:
    """With a row for each input."""
    return np.concatenate([weights[f"encoder.layer.{layer}.{each}.{part}"] for each in MATRICES[name]]).T


def _options() -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena, options.log_severity_level = False, 3
    options.add_session_config_entry("session.x64quantprecision", "1")  # or older processors overflow
    return options


def _runnable(file: Path, encoder: Encoder | None) -> Path:
    def make(folder: Path) -> None:
        _complete(file, encoder, whole := folder / "whole.onnx")
        _pack(whole, folder / "network.onnx")
        whole.unlink()

    made_of = f"{_RECIPE} {onnxruntime.__version__}".encode() + file.read_bytes()
    return made_once("network", made_of, make) / "network.onnx"


def _pack(file: Path, target: Path) -> None:
    """With its weights beside it as the kernels read them, so that workers map one copy."""
    options = _options()
    options.optimized_model_filepath = str(target)
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
    options.add_session_config_entry("session.save_external_prepacked_constant_initializers", "1")
    onnxruntime.InferenceSession(file, options)


def _complete(file: Path, encoder: Encoder | None, target: Path) -> None:
    import onnx
    from onnx import helper, numpy_helper

    model = onnx.load(file)
    arrays = {each.name: numpy_helper.to_array(each) for each in model.graph.initializer}
    arrays = {
        name: array.astype(np.float32) if array.dtype == np.float16 else array
        for name, array in arrays.items()
    }
    in_bytes = {}
    for layer, name in product(range(LAYERS), MATRICES) if encoder else ():
        assert encoder
        prefix = f"layers.{layer}.maps.{name}"
        adapter = arrays.pop(f"{prefix}.down") @ arrays.pop(f"{prefix}.up")
        matrix = base_matrix(encoder.bert.weights, layer, name) + adapter
        arrays[f"{prefix}.base.scales"] = scales = np.abs(matrix).max(0) / np.float32(127)
        in_bytes[f"{prefix}.base"] = np.rint(matrix / scales).astype(np.int8)
    nodes = [
        each
        for node in model.graph.node
        for each in (_product_in_bytes(*node.input, *node.output) if in_bytes.keys() & node.input else [node])
    ]
    weights = [numpy_helper.from_array(array, name) for name, array in (arrays | in_bytes).items()]
    model.graph.CopyFrom(helper.make_graph(nodes, file.stem, model.graph.input, model.graph.output, weights))
    model.opset_import.append(helper.make_opsetid(_DOMAIN, 1))
    onnx.save(model, target)


def _product_in_bytes(state: str, matrix: str, result: str) -> list["NodeProto"]:
    """Each token is scaled by its own peak. A few have huge values, so one scale for all misreads more."""
    from onnx.helper import make_node

    sizes, peaks, even, mapped = (f"{matrix}.{step}" for step in ("sizes", "peaks", "even", "mapped"))
    return [
        make_node("Abs", [state], [sizes]),
        make_node("ReduceMax", [sizes], [peaks], axes=[-1]),
        make_node("Div", [state, peaks], [even]),
        make_node("DynamicQuantizeMatMul", [even, matrix, f"{matrix}.scales"], [mapped], domain=_DOMAIN),
        make_node("Mul", [mapped, peaks], [result]),
    ]
