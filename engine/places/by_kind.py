"""The places that are meant by their kind: "the station", "a pharmacy", "the white church"."""

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.osm.categories import Category, find_category
from engine.places.by_name import ByName
from engine.places.kinds import is_particular, look_tags
from engine.places.phrases import read_looks, read_phrase
from engine.places.ranker import LANDMARK, NONE, RIVALS, Answer, Ranker, first_of, means_no_stop
from engine.places.ranking import Ranking, contenders, distinct, is_a_stop, metres_from
from engine.places.words import Word, name_words

_ONE_STATION_M = 300
_LARGE = 0.7  # of the largest one's radius


class ByKind:
    def __init__(self, ranker: Ranker, by_name: ByName) -> None:
        self._ranker, self._index, self._arrays = ranker, ranker.index, ranker.index.arrays
        self._by_name = by_name

    def by_category(self, text: str, category: Category, near: Floats | None) -> Answer | None:
        places = self._index.of_category(category)
        wants_any = read_phrase("any", text) is not None
        # "The station" is the great one that bears the word, rather than a halt that is a little nearer.
        ranking = self._ranker.ranking(name_words(text), near)
        landmarks = ranking.where((ranking.prominence >= LANDMARK) & (ranking.coverage > 0) & (not wants_any))
        particular = is_particular(category.id) and not wants_any
        answer: Answer | None
        if near is not None and len(places) and not particular:
            answer = first_of(self._ranker.nearest_first(places, near, favoured=landmarks.place))
        elif (called_so := landmarks.coverage > 0.6).any():
            answer = Answer(contenders(self._arrays, landmarks.where(called_so), near_user=near is not None))
        else:
            central = self._ranker.ranking([*name_words("central"), *name_words(text)], near)
            favoured = np.append(landmarks.place, central.place[central.believable][:1])
            answer = (
                self._ranker.best_known(places, near, NONE if particular else favoured)
                or self._by_name.answer(name_words(text), near, text=text)
                or (None if wants_any else self._stop_for(name_words(text), ranking))
            )
        return answer if wants_any or not answer else self.greatest_part(answer, name_words(text), near)

    def greatest_part(self, answer: Answer, words: list[Word], near: Floats | None) -> Answer:
        """The main station, rather than the metro under it or the point among its tracks."""
        if len(answer.places) > 1 or not is_a_stop(self._arrays, answer.places)[0]:
            return answer
        ranking = self._ranker.ranking(words, near)
        landmarks = ranking.where((ranking.prominence >= LANDMARK) & (ranking.coverage > 0))
        gap_m = metres_from(self._arrays, landmarks.place, self._arrays.place_xy[answer.places[0]])
        is_part = (gap_m < _ONE_STATION_M) & is_a_stop(self._arrays, landmarks.place) & landmarks.of_kind
        parts = np.append(answer.places, landmarks.place[is_part])
        return answer._replace(places=parts[[self._arrays.place_prominence[parts].argmax()]])

    def by_distance(self, text: str, near: Floats | None) -> Ints:
        """The places of a category or a chain, nearest first."""
        if category := find_category(text):
            return self._ranker.nearest_first(self._index.of_category(category), near)
        for loosely in (False, True):
            ranking = self._ranker.ranking(name_words(text), near, loosely=loosely)
            if ranking.believable.any():
                return self._ranker.nearest_first(
                    ranking.place[ranking.believable & (ranking.merit > ranking.merit[0] - 0.5)], near
                )
        category = find_category(text, loosely=True)
        return (
            self._ranker.nearest_first(self._index.of_category(category), near)
            if category
            else ranking.place[:0]
        )

    def _stop_for(self, words: list[Word], ranking: Ranking) -> Answer | None:
        """Where the map has no aquarium, the one stop that is named after an aquarium."""
        stops = ranking.place[(ranking.coverage > 0) & is_a_stop(self._arrays, ranking.place)]
        is_sole = means_no_stop(words) and len(distinct(self._arrays, stops, 2)) == 1
        return Answer(stops[:1], guessed=True, stands_in=True) if is_sole else None

    def by_looks(self, text: str, near: Floats | None) -> Answer | None:
        """The best known of a kind that may look so. It is asked about unless the map says that it does."""
        looks, rest = read_looks(text)
        if not looks:
            return None
        words, category = name_words(rest), find_category(rest)
        places = self._index.of_category(category) if category else NONE
        landmarks: Ints = NONE
        if all(word.role == "kind" for word in words):
            ranking = self._ranker.ranking(words, near)
            is_called_so = (ranking.coverage > 0) & ~is_a_stop(self._arrays, ranking.place)
            landmarks = ranking.place[is_called_so & (ranking.prominence >= LANDMARK)]
            places = np.union1d(places if len(places) else ranking.place[ranking.of_kind], landmarks)
        places = recorded = places[places < self._index.named]  # the best known come first
        for tags in filter(None, (look_tags()[look] for look in looks)):
            so, known = map(self._index.tagged, (tags, {f"{tag.partition('=')[0]}=*" for tag in tags}))
            places, recorded = np.setdiff1d(places, np.setdiff1d(known, so)), np.intersect1d(recorded, so)
        if len(recorded) == len(places):  # no look tells them apart, so their size may
            radius_m = self._arrays.place_radius_m[places[: 2 * RIVALS]]
            large = places[: 2 * RIVALS][radius_m >= _LARGE * radius_m.max(initial=0)]
            answer = self._ranker.best_known(np.union1d(large, landmarks), near, landmarks)
            return answer and answer._replace(guessed=True)
        if places[0] in recorded:
            return first_of(places, guessed=True)
        return Answer(distinct(self._arrays, np.concatenate([places[:1], recorded[:2], places]), RIVALS))
