"""Meaning across languages, from a multilingual sentence model that the product can do without.

WAYWORD_MODEL is "off", or a folder that holds FILES. If it is unset, the Hugging Face cache is used.
"""

import hashlib
import logging
import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from filelock import FileLock

from engine.base.arrays import Floats
from engine.base.budget import unmetered
from engine.base.errors import WaywordError
from engine.base.resources import home
from engine.base.settings import settings
from engine.text.bert import Bert

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
FILES = ("config.json", "sentencepiece.bpe.model", "model.safetensors")
WEAKER = "unusual wording and words that the city's data lacks are understood less often"

_LONGEST = 128  # tokens, as the model was trained
_BATCH = 1024  # tokens
_START, _END, _UNKNOWN = 0, 2, 3

_log = logging.getLogger(__name__)
_loading = threading.Lock()
_downloading = threading.Event()


class Encoder:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        from engine.text.pieces import Pieces

        try:
            self.bert = Bert(folder)
            self._pieces = Pieces(folder / FILES[1])
        except (OSError, ValueError, KeyError, RuntimeError) as error:
            raise WaywordError(
                f"The model in {folder} cannot be read ({error}). It needs {', '.join(FILES)} of {MODEL}."
            ) from error

    def encode(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text, so that a dot product is a cosine. Batches are much quicker."""
        tokens = [self.pieces(text)[0] for text in texts]
        by_length = defaultdict(list)  # so that nothing needs padding
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors = np.empty((len(texts), self.bert.width), dtype=np.float32)
        for length, rows in by_length.items():
            for start in range(0, len(rows), _BATCH // length):
                batch = rows[start : start + _BATCH // length]
                vectors[batch] = self.bert.embed(np.array([tokens[row] for row in batch]))
        return vectors

    def encode_once(self, texts: Sequence[str], folder: Path | None = None) -> Floats:
        """As `encode`, for a long list that every start needs. Vectors are kept in `folder` or the home."""
        name = hashlib.sha256("\n".join([REVISION, *texts]).encode()).hexdigest()[:24]
        file = (folder or home()) / "meanings" / f"{name}.npy"
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.with_suffix(".lock")):
            if not file.is_file():
                np.save(draft := file.with_suffix(".draft.npy"), self.encode(texts))
                draft.replace(file)
        vectors: Floats = np.asarray(np.load(file, mmap_mode="r"))  # which workers share
        return vectors

    def pieces(self, text: str, most: int = _LONGEST) -> tuple[list[int], list[int]]:
        """The model's ids for a text, with those of its start and end; and where in the text each ends."""
        found = self._pieces.of(text.encode(errors="replace").decode())[: most - 2]
        # The model numbers pieces as fairseq does: one higher than SentencePiece, whose 0 is "unknown".
        ids = [piece + 1 if piece else _UNKNOWN for piece, _ in found]
        return [_START, *ids, _END], [0, *(end for _, end in found), len(text)]


def encoder() -> Encoder | None:
    """The process's one encoder, or None while the model is off, not on disk or damaged. Never downloads."""
    folder = _folder()
    if folder is None:
        if model_state() == "missing":
            _warn_once()
        return None
    with _loading:
        return _load(folder)


def model_state() -> Literal["ready", "off", "downloading", "missing", "damaged"]:
    if _folder():
        return "ready" if encoder() else "damaged"
    if settings.model == "off":
        return "off"
    return "downloading" if _downloading.is_set() else "missing"


def download_model(*, background: bool = False, progress: bool = True) -> None:
    """Fetch the model if it is wanted and missing. A failure is a warning, not an error."""
    if model_state() != "missing":
        return
    _downloading.set()
    if background:
        threading.Thread(target=_download, args=(progress,), name="model download", daemon=True).start()
    else:
        _download(progress)


def _download(progress: bool) -> None:
    try:
        from huggingface_hub import hf_hub_download
        from huggingface_hub.utils.tqdm import disable_progress_bars

        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # It logs each retry.
        if not progress:
            disable_progress_bars()
        for file in FILES:
            hf_hub_download(MODEL, file, revision=REVISION)
    except Exception:  # The hub's client raises its own errors, its HTTP library's, and the disk's.
        _log.debug("The model's download failed", exc_info=True)
        _warn_once()
    finally:
        _downloading.clear()


def _folder() -> Path | None:
    if setting := settings.model:
        return None if setting == "off" else Path(setting).expanduser()
    from huggingface_hub.constants import HF_HUB_CACHE

    folder = Path(HF_HUB_CACHE, f"models--{MODEL.replace('/', '--')}", "snapshots", REVISION)
    return folder if (folder / FILES[-1]).is_file() else None  # The weights arrive last.


@cache
@unmetered()
def _load(folder: Path) -> Encoder | None:
    """A folder without the files is a wrong setting, and is refused."""
    try:
        return Encoder(folder)
    except WaywordError as error:
        if not all((folder / name).is_file() for name in FILES):
            raise
        mend = "Copy it again" if settings.model else f"Delete {folder.parents[1]}"
        _log.error("%s Without it, %s. %s, and start Wayword again.", error, WEAKER, mend)
        return None


@cache
def _warn_once() -> None:
    _log.warning(
        "The multilingual model is missing, so %s. `wayword serve` and `wayword chat` fetch it when "
        "huggingface.co can be reached; or set WAYWORD_MODEL to a folder that holds it, or to off.",
        WEAKER,
    )
