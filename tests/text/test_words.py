import random

import pytest

from engine.text.fold import fold, fold_with_offsets
from engine.text.stems import stem
from engine.text.words import is_among, stems_in, terms, words


@pytest.mark.parametrize(
    "spellings",
    [
        ["Töölö", "TOOLO", "ｔｏｏｌｏ", "To\u0308o\u0308lo\u0308"],
        ["Straße", "STRASSE"],
        ["Sant’Ambrogio", "sant'ambrogio"],
        ["渋谷", "澀谷", "涩谷"],
        ["図書館", "圖書館", "图书馆"],
        ["広場", "廣場", "广场"],
        ["ガード", "がーど", "ｶﾞｰﾄﾞ"],
        ["代々木", "代代木"],
        ["千駄ヶ谷", "千駄ケ谷"],
    ],
)
def test_spellings_fold_alike(spellings):
    assert len({fold(spelling) for spelling in spellings}) == 1


def test_voiced_kana_stay_distinct():
    assert fold("バス") != fold("ハス")


def test_offsets_lead_back_to_the_text():
    generator = random.Random(1)
    pieces = ["ß", "É", "e\u0301", "ｶﾞ", "㈱", "澀", " ", "a", "\u200b", "ﬁ", "々", "😀"]
    for _ in range(200):
        text = "".join(generator.choices(pieces, k=6))
        folded, offsets = fold_with_offsets(text + "Ärla")
        assert folded == fold(text + "Ärla") == fold(folded)
        assert offsets[-5] == len(text)


@pytest.mark.parametrize(
    "forms",
    ["park Parks", "cafe cafés", "elegante eleganti", "moderna modern", "公園 公园", "pizza pizzas"],
)
def test_forms_share_a_stem(forms):
    assert len({stem(form) for form in forms.split()}) == 1


@pytest.mark.parametrize("pair", ["lively living", "wine win", "plane plan", "pasta past", "caro car"])
def test_unrelated_words_keep_their_own_stems(pair):
    assert len({stem(word) for word in pair.split()}) == 2


def test_a_text_tells_the_language_of_its_words():
    [italian], [english] = terms("con le case"), terms("in this case")
    assert (italian.stem, english.stem) == (stem("casa"), stem("cases"))
    assert terms("il wine che")[0].stem == stem("wines")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Not quiet at all, but green", "-quiet green"),
        ("it isn't very clean", "-clean"),
        ("not only quiet", "quiet"),
        ("not quiet or clean", "-quiet -clean"),
        ("No. Quiet street", "quiet street"),
        ("zona non molto tranquilla", "zona -tranquilla"),
        ("静かではない公園", "-静か 公園"),
        ("うるさくありません", "-うるさい"),
        ("這裡不太安靜", "-安靜"),
        ("不吵的公园", "-吵 公园"),
        ("see https://example.org/a @someone <br/> 25", "see"),
    ],
)
def test_terms_and_their_negation(text, expected):
    assert " ".join("-" * term.negated + term.word for term in terms(text)) == expected


def test_words_keep_negations_and_clause_ends():
    assert words("Don't go, ラーメン屋です") == ["do", "not", "go", ".", "ラーメン", "屋", "です"]


def test_the_chinese_dictionary_in_parts_cuts_as_the_whole_does():
    import random
    import warnings

    from engine.text.chinese import Segmenter

    with warnings.catch_warnings(action="ignore"):
        import jieba
    whole, parts, rng = jieba.Tokenizer(), Segmenter(), random.Random(0)
    whole.FREQ, whole.total = whole.gen_pfdict(whole.get_dict_file())
    whole.initialized, listed = True, list(whole.FREQ)
    for _ in range(100):
        chosen = rng.choices(listed, k=4)
        assert parts.count(chosen[0]) == whole.FREQ[chosen[0]]
        assert parts.cut("".join(chosen)) == whole.lcut("".join(chosen), HMM=False)


@pytest.mark.parametrize(
    ("asked", "text", "is_found"),
    [
        ("kahvila", "kahvilassa on hyvää pullaa", True),
        ("Garten", "in den alten Gärten ist es still", True),
        ("cheval", "il y a des chevaux dans le pré", True),
        ("mural", "hay unos murales muy buenos", True),
        ("corner", "we grow corn here", False),
        ("past", "la pasta è buona", False),
    ],
)
def test_a_word_is_found_in_its_own_languages_forms_only(asked, text, is_found):
    assert is_among(terms(asked), stems_in(text)) == is_found
