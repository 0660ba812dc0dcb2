"""A rough key for how a name sounds, equal or close for "Stockmann", ストックマン and 斯托克曼."""

import re
import unicodedata
from functools import cache

from engine.base.budget import unmetered
from engine.language.folders import word_lists
from engine.text.fold import ANY_HAN, fold

# Unicode names the kana in Kunrei spelling.
_HEPBURN = {"si": "shi", "ti": "chi", "tu": "tsu", "hu": "fu", "zi": "ji", "di": "ji", "du": "zu", "wo": "o"}
_SPELLINGS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"gli", "li"),
        (r"gn", "n"),
        (r"ph|f", "h"),
        (r"x", "ks"),
        (r"(?:sch|[sczt]h|t[sz]|sc(?=[ei])|[cg]+(?=[eiy])|j)(?:i(?=[aou]))?|z", "s"),
        (r"[cqg]", "k"),
        (r"n[kg]$", "n"),
        (r"[bv]", "p"),
        (r"d", "t"),
        (r"l", "r"),
        (r"y", "i"),
        (r"(?<=[aeo])i|[uw]", ""),
        (r"m+(?=p|$)", "n"),
        (r"(.)\1+", r"\1"),
    )
]
_VOWEL = re.compile("[aeio]")


def sound_key(word: str) -> str:
    """For a folded word in Latin letters, kana or Chinese; empty for any other."""
    word = in_latin(word)
    for pattern, sound in _SPELLINGS:
        word = pattern.sub(sound, word)
    return word


def in_latin(word: str) -> str:
    """A folded word in Latin letters, by its sound if it is in kana or Chinese; empty for any other."""
    if ANY_HAN.search(word):
        word = word.translate(_chinese_sounds())
    elif not word.isascii():
        word = _from_kana(word)
    return word if word.isascii() and word.isalpha() else ""


def consonants(key: str) -> str:
    return _VOWEL.sub("", key)


def _from_kana(word: str) -> str:
    spelt = ""
    for char in word:
        syllable, small = _syllable(char)
        if small and syllable != "tsu":  # ティ, ファ, キャ
            spelt = spelt[:-1] + (syllable[-1] if spelt[-2:-1] in ("h", "j") else syllable)
        elif not small:
            spelt += syllable
    # Japanese adds "o" to a bare t or d, and spells the hard g that Latin letters would soften.
    return re.sub(r"(?<=[td])o(?=[rl]|$)", "", spelt).replace("g", "k")


@cache
def _syllable(char: str) -> tuple[str, bool]:
    """A kana's sound, and whether it is a small one."""
    name = unicodedata.name(char, "")
    if not name.startswith("HIRAGANA LETTER"):
        return ("" if char == "ー" else char), False
    sound = name.rpartition(" ")[2].lower()
    return _HEPBURN.get(sound, sound), "SMALL" in name


@cache
@unmetered()
def _chinese_sounds() -> dict[int, str]:
    return {
        ord(char): sound.replace("g", "k")
        for table in word_lists("sounds")
        for sound, chars in table.items()
        for char in fold(chars)
    }
