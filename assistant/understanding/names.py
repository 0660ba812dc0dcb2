"""What the city's own names say about a message."""

from collections.abc import Container, Sequence

from assistant.understanding.sentence import Sentence, Span, token_span
from assistant.understanding.spans import Tagged
from assistant.understanding.tokens import Token
from engine.city import City
from engine.places.errors import AmbiguousPlaceError, PlaceError

# A big city has a shop named for every other word, so everyday words must name somewhere famous.
FAME_OF_EVERYDAY_WORD, FAME_OF_EVERYDAY_PHRASE, FAME_OF_LOWER_CASE = 0.6, 0.35, 0.25
MOST_SEARCHES = 4  # for each step; a search takes longer than the rest of a parse
NEVER_AFTER_STREET_VIA = frozenset(
    {"the", "la", "il", "piazza", "piazzale", "corso", "via", "viale", "parco"}
)
_LEADS_TO_PLACE = frozenset({"FROM", "TO", "AT", "VIA", "WHERE"})


class CityNames:
    def __init__(self, city: City | None, everyday_words: Container[str]) -> None:
        self._city, self._everyday = city, everyday_words

    def spelt_out(self, text: str, tokens: Sequence[Token]) -> list[Span]:
        names = []
        for name in self._city.places.mentions(text[: tokens[-1].end]) if self._city else ():
            span = token_span(tokens, name.start, name.end)
            if span and name.prominence >= self._fame_needed(tokens, *span):
                words = [token.word for token in tokens[span[0] : span[1]]]
                # "via La Scala" is a stop on the way, even if it spells a street.
                skips_via = words[0] == "via" and not NEVER_AFTER_STREET_VIA.isdisjoint(words[1:2])
                names += [(span[0] + skips_via, span[1])] if words != ["via"] else []
        return names

    def misspelt(self, sentence: Sentence, tagged: Sequence[Tagged]) -> list[Span]:
        """Untagged new words after "to" or "from" that the place search can read: "to stokmann"."""
        articles = {start for start, _, classes in sentence.cues if "ARTICLE" in classes}
        starts = {
            end + (end in articles) for _, end, cues in sentence.cues if _LEADS_TO_PLACE.intersection(cues)
        }
        doubtful = [
            (at, at + 1)
            for at, word in enumerate(sentence.words)
            if at in starts
            and len(word) > 3
            and word not in self._everyday
            and word not in sentence.lexicon.known
            if not any(span[0] <= at < span[1] for span in (*tagged, *sentence.names, *sentence.listed))
        ]
        return [span for span in doubtful[:MOST_SEARCHES] if self._knows(sentence.typed(*span))]

    def completed(self, sentence: Sentence, tagged: Sequence[Tagged]) -> list[Tagged]:
        """Without spaces the tagger can miss a name's first or last characters; the place search tells."""
        spans = list(tagged)
        for at, (start, end, kind) in enumerate(spans[:MOST_SEARCHES]):
            is_spaced = sentence.tokens[start].word.isascii()
            if (
                kind != "place"
                or is_spaced
                or sentence.is_named(start, end)
                or self._knows(sentence.typed(start, end))
            ):
                continue
            free_from = spans[at - 1][1] if at else 0
            free_to = spans[at + 1][0] if at + 1 < len(spans) else len(sentence.tokens)
            for first, last in ((start - 1, end), (start, end + 1), (start - 2, end)):
                if free_from <= first and last <= free_to and self._knows(sentence.typed(first, last)):
                    spans[at] = first, last, kind
                    break
        return spans

    def _knows(self, words: str) -> bool:
        try:
            return bool(self._city and self._city.places.find(words))
        except PlaceError as error:
            return isinstance(error, AmbiguousPlaceError)

    def _fame_needed(self, tokens: Sequence[Token], start: int, end: int) -> float:
        words = tokens[start:end]
        is_capitalised = words[0].shape == "title" and start > 0 and tokens[start - 1].word not in ".!?"
        if is_capitalised or any(token.shape not in ("lower", "title") for token in words):
            return 0.0
        if all(token.word in self._everyday for token in words):
            return FAME_OF_EVERYDAY_WORD if len(words) == 1 else FAME_OF_EVERYDAY_PHRASE
        return FAME_OF_LOWER_CASE if len(words) == 1 else 0.0
