"""Whether two things that a message asks for are one need."""

import numpy as np

from engine.base.arrays import Ints
from engine.city.live import LiveCity
from engine.finding.cues import has_cue
from engine.finding.needs import need
from engine.finding.recognising import is_a_condition
from engine.finding.wants import Want, read_want
from engine.language.codes import Language
from engine.language.wording import wording

__all__ = ["as_one_need", "is_a_feature"]

_MOST = 0.75  # of a kind's places are of another, for it to be a sort of that
_FOOD_SHOPS = ("soft_drink", "groceries", "shop/supermarket", "shop/convenience")


def as_one_need(city: LiveCity, one: str, other: str, between: str | None, language: Language) -> str | None:
    """The words of one search that serves both. `between` is None if they are in different clauses."""
    both = wording(language).list([one, other])
    first, second, joint = (
        read_want(city.directory, each[:200], language=language) for each in (one, other, both)
    )
    is_apart = between is not None and not _is_linked(between)
    is_served = len(joint.rows) and not (joint.unanswered or joint.unmatched)
    if (
        _is_linked(between)
        and _is(first, "seat")
        and any(each.is_meal or each.is_dish for each in second.needs)
    ):
        return other  # "a sit down with coffee"
    for narrow, wide, words in ((second, first, other), (first, second, one)):
        if _lies_within(narrow.rows, wide.rows) or (narrow.needs and narrow.needs == wide.needs):
            says_more = wide.item or wide.conditions
            if not (_is(wide, "shops") and is_apart):
                return both if says_more and is_served else None if says_more else words
    for shop, goods, shop_words, goods_words in ((first, second, one, other), (second, first, other, one)):
        sold_as = next((need(each.sold_as) for each in goods.needs if each.sold_as), None)
        if _is(shop, "shops") and (sold_as or goods.item or not is_apart):
            return sold_as.label(language) if sold_as else goods_words
        if _is(shop, *_FOOD_SHOPS) and sold_as and not is_apart:
            return shop_words
    return both if is_served and _is_linked(between) else None


def is_a_feature(words: str, between: str | None) -> bool:
    """Whether the words are a condition of the thing before them: "a toilet with a changing table"."""
    return _is_linked(between) and is_a_condition(words)


def _is_linked(between: str | None) -> bool:
    return bool(between and has_cue(between, "joined") and not has_cue(between, "apart"))


def _is(want: Want, *ids: str) -> bool:
    return any(each.id in ids for each in want.needs)


def _lies_within(rows: Ints, others: Ints) -> bool:
    return bool(len(rows)) and len(np.intersect1d(rows, others)) >= _MOST * len(rows)
