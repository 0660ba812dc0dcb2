"""The names of the scoring methods: ours, the paper's nine as printed, and its best with smoothed weights."""

DEFAULT = "default"
METHODS = (
    DEFAULT,
    "bm25",
    *(f"{topics}{field}" for field in ("", "-mrf", "-mrfa", "-mrfar") for topics in ("lda", "uwlda")),
    "smoothed-mrfar",
)
