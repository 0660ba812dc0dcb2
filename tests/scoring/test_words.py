import numpy as np
import pytest

from engine.base.patchwork import EVERYWHERE
from engine.language.codes import LANGUAGES
from engine.language.folders import read_language
from engine.scoring.meaning import UnknownWordError
from engine.scoring.methods import METHODS
from engine.scoring.qualities import find_quality, qualities
from engine.scoring.scorer import Scorer
from engine.scoring.signals import signals
from tests.maps import Sketch


def test_the_tables_of_qualities_agree():
    names = [key.removeprefix("signal.") for key in read_language("en", "wording/signals")]
    assert len(qualities()) >= 40
    assert (
        {name for quality in qualities().values() for name in quality.signals} == set(signals()) == set(names)
    )
    for quality in qualities().values():
        assert quality.signals or qualities()[quality.opposite].signals
        assert quality.opposite is None or quality.opposite in qualities()
        assert all(find_quality(word) is quality for words in quality.synonyms.values() for word in words)


@pytest.mark.parametrize(
    ("word", "street"),
    [
        *[(word, "Main Road") for word in ("noisy", "not quiet", "うるさい", "rumorosa")],
        *[(word, "Park Lane") for word in ("green", "by the water", "川沿い", "绿树成荫", "quiet and leafy")],
        *[(word, "Market Street") for word in ("lit", "lively", "bookshops", "本屋", "书店", "librerie")],
        *[(word, "Market Street") for word in ("ラーメン", "ramen places", "zanzibar", "lots of shops")],
    ],
)
def test_the_map_alone_scores_streets(town, word, street):
    assert town.best(word) == street


@pytest.mark.parametrize(
    ("said", "id"),
    [
        *[
            (said, "quiet")
            for said in ("Peaceful", "ＱＵＩＥＴ", "very quiet streets", "静かな道", "安静的街道")
        ],
        *[
            (said, "quiet")
            for said in ("not noisy", "fewer cars", "away from crowds", "うるさくない", "不吵")
        ],
        *[(said, "quiet") for said in ("non rumoroso", "meno traffico", "人混みが少ない道")],
        ("not dirty", "clean"),
        ("not quiet at all", "noisy"),
        ("no traffic lights", "few_lights"),
        ("cherry_blossoms", "cherry_blossoms"),
    ],
)
def test_a_phrase_is_read_as_its_quality(town, said, id):
    found = town.scorer.score(said)
    assert (found.word, found.read_as) == (id, None)
    assert np.array_equal(found.scores, town.scorer.score(id).scores)


@pytest.mark.parametrize(
    ("said", "id"),
    [
        ("fashonable", "fashionable"),
        ("peacefully", "quiet"),
        ("noiseless", "quiet"),
        ("unromantic", "not romantic"),
    ],
)
def test_a_guess_is_declared(town, said, id):
    assert town.scorer.score(said)[:2] == (said, id)


def test_labels_agree_across_languages_in_a_city_with_posts(posted):
    for quality in qualities().values():
        assert len({posted.scorer.meaning(quality.label(language)) for language in LANGUAGES}) == 1


@pytest.mark.parametrize("word", ["green", "bookshops", "zanzibar"])
def test_negation_turns_the_scores_round(town, word):
    assert town.scorer.score(f"not {word}").scores == pytest.approx(
        1 - town.scorer.score(word).scores, abs=1e-6
    )


@pytest.mark.parametrize(
    "word", ["xqzvbn", "", "  ", "the", "not", "!!!", "green xqzvbn", "a" * 500, "\0", "\ud800", "🌳"]
)
def test_nonsense_is_refused(town, word):
    with pytest.raises(UnknownWordError):
        town.scorer.score(word)


@pytest.mark.parametrize("word", ["cherry blossoms", "aquariums"])
def test_what_the_city_lacks_is_middling_with_no_confidence(town, word):
    found = town.scorer.score(word)
    assert set(found.scores) == {0.5}
    assert not found.confidence.any()
    assert town.scorer.best_streets(word) == []
    assert town.scorer.evidence(word, town.edges("Park Lane")).little_data


@pytest.mark.parametrize(
    ("word", "street"),
    [
        ("jazz", "Market Street"),
        ("Heron", "Park Lane"),
        ("猫", "Plain Street"),
        ("play jazz", "Market Street"),
        ("free", "Market Street"),
    ],
)
def test_any_word_of_the_posts_scores(posted, word, street):
    assert posted.best(word) == street


@pytest.mark.parametrize("method", METHODS)
def test_every_method_finds_where_a_word_is_posted(posted, method):
    assert posted.on("Park Lane", "herons", method) > posted.on("Main Road", "herons", method)


def test_weights_are_fitted_only_where_there_are_authors_to_hold_out(town, posted):
    assert town.scorer.model.fit.held_out_auc is None
    assert posted.scorer.model.fit.held_out_auc > 0.9


def test_a_denial_in_a_post_counts_against_the_word(town_with):
    said = {"F": "so clean here", "N": "not clean at all", "J": "hello there"}
    town = town_with([(node, f"{node}{n}", text) for node, text in said.items() for n in range(30)])
    assert (
        town.on("Market Street", "clean") > town.on("Park Lane", "clean") > town.on("Plain Street", "clean")
    )


def test_wine_is_no_win(town_with):
    said = {"F": "the wines are here", "N": "we win and win", "J": "hello there"}
    town = town_with([(node, f"{node}{n}", text) for node, text in said.items() for n in range(30)])
    assert (town.best("wine"), town.best("winning")) == ("Market Street", "Plain Street")


def test_a_name_in_another_language_is_no_evidence(town_with):
    town = town_with([("B", str(n), "Loft Arco della Pace, porta Romana, a lovely flat") for n in range(30)])
    for word in ("quiet", "waterside", "scenic", "flat"):
        assert town.scorer.evidence(word, town.edges("Main Road")).excerpts == []
        assert not len(town.scorer.model.mentions(town.scorer.meaning(word).parts[0].concept).texts)


@pytest.mark.parametrize(
    "spam",
    [
        lambda n: ("N", "bot", "jazz"),
        lambda n: ("N", "", "jazz"),
        lambda n: ("MNOP"[n % 4], "bot", f"jazz {'x' * (n + 2)}"),
    ],
)
def test_a_thousand_posts_of_one_author_barely_move_a_street(town_with, chatter, spam):
    spammed = town_with([*chatter, *map(spam, range(1000))])
    assert spammed.best("jazz") == "Market Street"
    model = spammed.scorer.model
    assert model.weights.text_voices[len(chatter) : len(chatter) + 1000].sum() <= 2.01
    level = model.levels(spammed.scorer.meaning("jazz").parts[0].concept).level(EVERYWHERE)
    loved, spammed_on, untouched = (
        level[spammed.edges(name)].mean() for name in ("Market Street", "Plain Street", "Park Lane")
    )
    assert spammed_on - untouched < 0.1 * (loved - untouched)


def test_the_same_seed_gives_the_same_city(town_with, posted, chatter):
    def arrays(town):
        return {file.name: file.read_bytes() for file in town.city.folder.path.glob("*.npy")}

    assert arrays(town_with(chatter)) == arrays(posted)
    assert arrays(town_with(chatter, "b", seed=1))["topics.mixes.npy"] != arrays(posted)["topics.mixes.npy"]


def test_the_cache_is_bounded(town, monkeypatch):
    monkeypatch.setattr("engine.scoring.scorer.CACHE_BYTES", 8 * 5 * len(town.city.streets))
    scorer = Scorer(town.city.folder, town.city.streets)
    first = scorer.score("green").scores
    assert scorer.score("緑").scores is first
    for word in ("quiet", "lit", "lively", "food", "safe"):
        scorer.score(word)
    assert scorer.score("green").scores is not first


def test_one_bare_street_is_a_city(city_of):
    scorer = city_of(Sketch("A-B", {"AB": ""})).scorer
    for method in METHODS:
        assert scorer.score("quiet", method).scores.tolist() == [0.5]


@pytest.mark.model
def test_the_model_finds_a_meaning_or_admits_that_it_has_none(posted, monkeypatch):
    monkeypatch.delenv("WAYWORD_MODEL")
    scorer = Scorer(posted.city.folder, posted.city.streets)
    for said, meant in {"groen": "green", "тихий": "quiet", "woodland": "green", "ジャズ": "jazz"}.items():
        assert scorer.score(said).read_as == meant
    for said in ("xqzvbn", "fnord", "mitochondria", "lorem", "ぬるぽ"):
        with pytest.raises(UnknownWordError):
            scorer.score(said)


def test_silence_in_posts_counts_only_so_far_against_the_map(town_with):
    said = {"B": "so green", "N": "hello there", "J": "hello there", "K": "hello there"}
    town = town_with([(node, f"{node}{n}", text) for node, text in said.items() for n in range(40)])
    concept = town.scorer.meaning("green").parts[0].concept
    model = town.scorer.model
    of_map = model.map.level(qualities()["green"].signals) * model.fit.quality_weights["green"][-1]
    assert (model.levels(concept).level(EVERYWHERE) - of_map).min() == pytest.approx(-0.5, abs=0.02)
