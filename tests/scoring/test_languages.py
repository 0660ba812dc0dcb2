"""Each language's lists and stems reach only the posts that are written in it."""

from engine.scoring.live import marks
from engine.scoring.model import Concept
from engine.text.stems import stemmings


def test_posts_are_read_by_the_languages_that_they_are_in(town_with):
    texts = {"F": "auf dem Platz sind Gauklern", "N": "attico panoramico in via Nino Bixio"}
    town = town_with([(node, f"{node}{n}", f"{text} {n}") for node, text in texts.items() for n in range(9)])
    model = town.scorer.model
    assert model.languages == ["en", "ja", "zh", "it", "de"]
    assert town.best("Gaukler") == "Market Street"
    assert [len(model.mentions(Concept(id)).texts) for id in ("scenic", "children")] == [0, 0]


def test_a_note_is_marked_by_its_words_in_their_other_forms():
    assert any(stem in marks("hay unos murales muy buenos") for (stem,) in stemmings(["mural"]))
