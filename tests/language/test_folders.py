from engine.base.resources import shipped
from engine.language.folders import read_language
from engine.scoring.qualities import qualities


def test_no_line_of_data_is_too_long_to_read_in_a_diff():
    files = list(shipped("data").rglob("*.yml"))
    assert len(files) > 100
    assert not [
        f"{file}:{number}"
        for file in files
        for number, line in enumerate(file.read_text().splitlines(), 1)
        if len(line) > 200
    ]


def test_no_language_silences_the_italian_words_for_qualities():
    italian = {word for quality in qualities().values() for word in quality.synonyms["it"]}
    for code in ("fi", "de", "fr", "es"):
        lists = read_language(code, "text")
        assert italian.isdisjoint(f"{lists.get('ambiguous', '')} {lists.get('generic', '')}".split())
