"""Loading ahead what the first requests would otherwise wait for."""

import logging
import threading
from collections.abc import Callable

from engine.base.geo import Place
from engine.city.live import LiveCity
from engine.operations.answers import prepare_answers
from engine.operations.finding import prepare_finding
from engine.places.countries import country_at
from engine.spots.tours import prepare as prepare_tours
from engine.text.encoder import download_model, model_state
from engine.text.measures.finding import find_measures
from engine.text.words import terms

__all__ = ["download_model", "model_state", "warm_up", "warm_up_later"]

_SAMPLES = ("A quiet street in ten minutes", "十分后到安静的街道", "十分後に静かな道へ")  # for each script

logger = logging.getLogger(__name__)


def warm_up(city: LiveCity) -> None:
    """Load what every visitor needs."""
    city.places.prepare()
    city.transit.prepare()
    if city.has_streets:
        city.router.prepare()
        city.scorer.score("lively", time=city.now())


def warm_up_later(city: LiveCity, then: Callable[[], object] = lambda: None) -> None:
    """Load all the rest on a thread, which calls `then` and goes on to fetch a missing model."""

    def load() -> None:
        _load_the_rest(city)
        then()
        if model_state() == "missing":
            download_model()
            _load_the_rest(city)

    threading.Thread(target=load, name="warming", daemon=True).start()


def _load_the_rest(city: LiveCity) -> None:
    """Each sample is read as a request's text would be. Nothing is stored."""
    lon, lat = city.folder.facts["centre"]
    centre, news = Place(lat=lat, lon=lon), city.transit.news
    steps: list[Callable[[], object]] = [
        lambda: prepare_finding(city),
        lambda: prepare_tours(city, city.now()),
        lambda: city.scorer.prepare() if city.has_streets else None,
        lambda: [(terms(text), find_measures(text)) for text in _SAMPLES],
        lambda: city.notes.prepare(),
        lambda: city.notes.checker.check(_SAMPLES[0], centre),
        lambda: (news.read(_SAMPLES[0]), news.sentiments(_SAMPLES[:1])),
        lambda: country_at(centre),
        lambda: prepare_answers(city),
    ]
    for step in steps:
        try:
            step()
        except Exception:
            logger.exception("Something cannot be loaded ahead, so its first request will try again")
