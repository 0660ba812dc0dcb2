"""From the map and posts to everything that scoring reads."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.osm.categories import categories
from engine.osm.features import Feature
from engine.osm.tag_index import TagIndex
from engine.scoring.authors import originals
from engine.scoring.corpus import STREET_WITHIN_M, Vocabulary, build_corpus
from engine.scoring.fitting import Learner, fit
from engine.scoring.ground import Ground, Reach, build_ground
from engine.scoring.measurements import Measurement, measure, read_measurement
from engine.scoring.mentions import quality_mentions
from engine.scoring.model import Weights
from engine.scoring.mrf import laplacian
from engine.scoring.posts import Posts, read_posts
from engine.scoring.signals import MapEvidence, build_signals
from engine.storage.folder import CityFolder
from engine.streets.graph import Streets
from engine.streets.ways import WayKind
from engine.tables import ReadOptions, Report
from engine.tables.table import Box

STAGES = ("map evidence", "words", "topics")
_SLOW_SITES = 1_200
_VOICES_FOR_HALF_TRUST = 3  # around a street


class ScoreInputs(NamedTuple):
    posts: Posts
    measurements: list[Measurement]
    reports: list[Report]


def read_score_inputs(
    folder: CityFolder,
    streets: Streets,
    post_files: Sequence[Path],
    measurement_files: Sequence[tuple[str, Path]],
    options: ReadOptions,
) -> ScoreInputs:
    """`measurement_files` pairs qualities with files."""
    area = _area(folder, streets)
    posts, reports = read_posts(post_files, area=area, options=options)
    measurements = []
    for word, file in measurement_files:
        measurement, read = read_measurement(word, file, area=area, options=options)
        measurements.append(measurement)
        reports.append(read)
    return ScoreInputs(posts, measurements, reports)


def build_scores(
    folder: CityFolder,
    streets: Streets,
    features: Sequence[Feature],
    inputs: ScoreInputs,
    *,
    seed: int,
    begin: Callable[[str], None],
) -> list[str]:
    """`begin` hears each of STAGES. Returns a report."""
    posts, measurements, reports = inputs
    begin(STAGES[0])
    metres = np.where(streets.graph.edge_kind == WayKind.FERRY, 0.01, streets.graph.edge_m).astype(np.float64)
    ground = build_ground(streets, features)
    folder.save("ground", ground)
    tags = TagIndex(feature.tags for feature in features)
    build_signals(folder, streets, ground, tags, metres)
    _save_categories(folder, tags, ground)
    measured = sorted({each.quality for each in measurements})
    for id in measured:
        folder.save(
            f"measured.{id}", measure(streets, ground, [each for each in measurements if each.quality == id])
        )

    begin(STAGES[1])
    given = len(posts.texts)
    post_edges, _ = streets.nearest(posts.lonlat, within_m=STREET_WITHIN_M)
    near = post_edges >= 0
    posts = Posts(posts.lonlat[near], list(compress(posts.texts, near)), posts.authors[near], posts.credits)
    corpus, vocabulary = build_corpus(posts, streets.plane.to_xy(posts.lonlat), features, ground)
    folder.save("corpus", corpus)
    mentions = quality_mentions(corpus, vocabulary)
    _save_texts(folder, posts, vocabulary)
    folder.create_table(
        "quality_mentions",
        {"id": str} | dict.fromkeys(("texts", "strengths", "tokens", "stems"), bytes),
        ((id, *(column.tobytes() for column in found)) for id, found in mentions.items()),
        key="id",
    )

    begin(STAGES[2])
    evidence, links = MapEvidence(folder), laplacian(streets)
    learner = Learner(corpus, originals(corpus), evidence.all_levels(), links, metres, seed)
    fitted = fit(learner, post_edges[near], mentions, evidence)
    [rates] = learner.rates([fitted.eps])
    folder.save("topics", rates.topics)
    folder.save("field", rates.field)
    folder.save("smoother", rates.smoother)
    heard = ground.nearness_of_points(corpus.document_xy, rates.field.document_voices, Reach(150, 400))
    folder.save(
        "weights",
        Weights(rates.voices, heard / (heard + _VOICES_FOR_HALF_TRUST), metres),
    )
    folder.facts["scores"] = {
        "seed": seed,
        "posts": len(posts.texts),
        "measured": measured,
        "languages": vocabulary.languages,
        "fit": asdict(fitted),
    }

    report = [
        *map(str, reports),
        f"Scores: {len(posts.texts):,} posts and {len(corpus.text_author) - len(posts.texts):,} map objects.",
    ]
    if far := given - len(posts.texts):
        report.append(f"Left out {far:,} posts that lie over {STREET_WITHIN_M:.0f} m from every street.")
    if fitted.held_out_auc is not None:
        report.append(
            f"They predict where held-out authors use common words with AUC {fitted.held_out_auc:.2f}."
        )
    return report


def _area(folder: CityFolder, streets: Streets) -> Box:
    west, south, east, north = folder.facts["bounds"]
    lon, lat = (STREET_WITHIN_M / metres for metres in streets.plane.scale)
    return west - lon, south - lat, east + lon, north + lat


def _save_categories(folder: CityFolder, tags: TagIndex, ground: Ground) -> None:
    """The few categories that would take too long to measure for a question are measured now."""
    rows = []
    for id, category in categories().items():
        features = np.unique(np.concatenate([tags.with_tags(wanted) for wanted in category.tag_sets]))
        near = None
        if ground.site_count(features) > _SLOW_SITES:
            nearness = ground.nearness(features, np.ones(len(features)), ground.reach_of(features))
            near = zlib.compress(nearness.astype(np.float16).tobytes())
        if len(features):
            rows.append((id, features.tobytes(), near))
    folder.create_table(
        "category_features", {"id": str, "features": bytes, "nearness": bytes}, rows, key="id"
    )


def _save_texts(folder: CityFolder, posts: Posts, vocabulary: Vocabulary) -> None:
    texts = ((id, text, posts.credits.get(text)) for id, text in enumerate(posts.texts))
    folder.create_table("posts", {"id": int, "text": str, "credit": str}, texts, key="id")
    words = ((id, word, vocabulary.shown[id]) for word, id in vocabulary.words.items())
    folder.create_table("words", {"id": int, "word": str, "shown": str}, words, key="id", index="word")
    folder.create_table("stems", {"stem": str, "id": int}, vocabulary.stems.items(), key="stem")
