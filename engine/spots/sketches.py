"""What a spot is, in a line."""

import re

from engine.language.wording import Wording, capitalised
from engine.osm.features import Tags

_LONGEST = 140  # characters
_SENTENCE_END = re.compile(r"(?<=[^\W\d_]{3})[.!?](?:\s|$)|。")
_ASIDE = re.compile(r"\s*[(（][^()（）]*[)）]")  # such as a name's sound
_YEAR = re.compile(r"(\d{3,4})(?:-\d\d){0,2}")


def sketch(tags: Tags, text: str | None, credit: str | None, words: Wording) -> str | None:
    """The first sentence of a text about it, or else its `origins`."""
    text = text or tags.get(f"description:{words.language}")
    if text and (first := _SENTENCE_END.split(_ASIDE.sub("", " ".join(text.split())))[0]):
        line = first if len(first) <= _LONGEST else f"{first[: _LONGEST - 1]}…"
        return f"{line} ({credit})" if credit else line
    return origins(tags, words)


def origins(tags: Tags, words: Wording, only: str | None = None) -> str | None:
    """Its standing, age and maker, or `only` one of these, as far as the map records them."""
    year = _YEAR.fullmatch(tags.get("start_date", ""))
    maker = next((key for key in ("architect", "artist_name") if key in tags), None)
    parts = {
        "standing": words("sketch.world_heritage") if tags.get("heritage") == "1" else None,
        "age": year and words("sketch.year", year=year[1]),
        "maker": maker and words(f"sketch.{maker}", name=words.list(tags[maker][:_LONGEST].split(";"))),
    }
    line = words("list.comma").join(text for name, text in parts.items() if text and only in (None, name))
    return capitalised(line) or None
