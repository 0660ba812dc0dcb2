"""Times and lengths as Finnish, German, French and Spanish have them."""

import pytest

from engine.text.measures.finding import find_measures, find_when
from tests.language.test_measures import NOW, measures

TIMES = {
    "fi": {
        "06 15:32": "puolen tunnin päästä|30 minuutin kuluttua",
        "06 16:02": "tunnin päästä",
        "06 17:00": "viideksi|viideltä|klo 17|kello viisi|viiteen mennessä|klo 17:ksi|17 mennessä",
        "06 17:30": "puoli kuusi|puoli kuudelta|puoli kuudeksi|klo 17.30|klo 17.30.|tänään 17.30",
        "06 17:50": "kymmentä vaille kuusi",
        "07 08:15": "huomenna varttia yli kahdeksan|huomenna klo 8.15",
        "07 09:00": "huomenna aamulla|huomisaamuna",
        "08 10:00": "ylihuomenna|perjantaina|perjantaiksi|8. tammikuuta|8.1.|8.1.2027|kahden päivän päästä",
        "08 20:00": "perjantai-iltana kahdeksalta|perjantaina illalla klo 8",
        "09 09:00": "lauantaiaamuna",
        "10 10:10": "sunnuntaina klo 10.10.",
        "11 10:00": "ensi maanantaina",
    },
    "de": {
        "06 15:32": "in einer halben Stunde|in dreißig Minuten",
        "06 17:00": "um fünf|um fuenf|bis 17 Uhr|um 5 Uhr nachmittags|ich bin hier um 5",
        "06 17:25": "fünf vor halb sechs",
        "06 17:30": "halb sechs|um halb 6|17.30 Uhr|17 Uhr 30|um 17:30 Uhr",
        "06 17:45": "Viertel vor sechs|dreiviertel sechs",
        "06 17:50": "zehn vor sechs",
        "06 20:00": "heute Abend um acht|abends um 8",
        "07 09:00": "morgen früh|morgen Vormittag|am Morgen",
        "07 12:30": "morgen um halb eins",
        "08 10:00": "übermorgen|am Freitag|am 8. Januar|am 8.1.|08.01.2027|in zwei Tagen",
        "08 19:00": "Freitagabend",
        "09 09:00": "Samstagmorgen|Samstag früh",
        "11 08:00": "nächsten Montag um 8",
    },
    "fr": {
        "06 15:32": "dans une demi-heure",
        "06 16:32": "dans 1h30|dans une heure et demie",
        "06 17:00": "17h|à 17 h|17h00|à 5h|vers cinq heures|à dix-sept heures",
        "06 17:05": "à 17h05",
        "06 17:30": "17h30|à 17 h 30|à cinq heures et demie|à 5h30|5h30 de l'après-midi",
        "06 17:45": "à six heures moins le quart",
        "06 20:00": "ce soir à 8h|à huit heures du soir",
        "07 09:00": "demain matin|demain 9h",
        "07 12:00": "midi|demain midi|demain à midi",
        "07 12:30": "midi et demi",
        "07 14:00": "demain après-midi|demain 2h",
        "08 10:00": "après-demain|vendredi|le 8 janvier|vendredi 8 janvier|le 8/1",
        "11 08:00": "lundi prochain à 8h",
        "15 09:00": "vendredi 15 à 9h",
    },
    "es": {
        "06 15:32": "en media hora|dentro de media hora",
        "06 16:32": "dentro de hora y media",
        "06 17:00": "a las cinco|a las 5 de la tarde|a las 17h|a las 17:00 horas",
        "06 17:10": "a las cinco y diez",
        "06 17:30": "a las cinco y media|a las 17.30|a las 5 y media de la tarde",
        "06 17:45": "a las seis menos cuarto|un cuarto para las seis",
        "06 21:00": "esta noche|a las nueve de la noche",
        "07 08:00": "mañana a las 8|a las ocho de la mañana|mañana a las 8 de la mañana",
        "07 09:00": "mañana por la mañana|por la mañana",
        "07 13:30": "mañana a la una y media",
        "08 10:00": "pasado mañana|el viernes|el 8 de enero|el viernes 8 de enero de 2027",
        "15 10:00": "el viernes 15|el viernes 15 a las 10",
        "11 08:00": "el lunes que viene a las 8|el próximo lunes a las ocho",
    },
}
AND_SO = {"fi": "ja sitten", "de": "und dann", "fr": "et nous", "es": "y con eso"}
LENGTHS = {
    ("duration", 15): {"fi": "vartti|vartin", "de": "eine Viertelstunde", "fr": "un quart d'heure"},
    ("duration", 25): {
        "fi": "kaksikymmentäviisi minuuttia|kahdenkymmenenviiden minuutin",
        "de": "fünfundzwanzig Minuten",
        "fr": "vingt-cinq minutes",
        "es": "veinticinco minutos",
    },
    ("duration", 30): {
        "fi": "puolen tunnin|puoli tuntia",
        "de": "eine halbe Stunde",
        "fr": "une demi-heure|une trentaine de minutes",
        "es": "media hora",
    },
    ("duration", 45): {"fi": "kolme varttia", "de": "eine Dreiviertelstunde", "es": "tres cuartos de hora"},
    ("duration", 60): {"fi": "tunnin|tunti", "de": "eine Stunde", "fr": "une heure|1h", "es": "una hora"},
    ("duration", 90): {
        "fi": "puolitoista tuntia|puolentoista tunnin|1,5 h",
        "de": "anderthalb Stunden|eineinhalb Stunden|1,5 Std",
        "fr": "1h30|1 h 30|une heure et demie",
        "es": "hora y media|una hora y media|1h30",
    },
    ("duration", 120): {"fi": "pari tuntia|kahden tunnin", "fr": "2h|deux heures", "es": "un par de horas"},
    ("distance", 1.5): {"fi": "puolitoista kilometriä", "de": "1,5 Kilometer", "es": "kilómetro y medio"},
    ("distance", 5): {
        "fi": "viiden kilometrin|5 km:n",
        "de": "fünf Kilometer",
        "fr": "cinq kilomètres",
        "es": "cinco kilómetros",
    },
}
NO_TIMES = {
    "fi": "hyvää huomenta|kuusi kahvilaa|puoli tuntia|kahdeksi tunniksi|kello on rikki",
    "de": "guten Morgen|ich bin hier|um 2 Ecken|eine halbe Stunde|Straße des 17. Juni|bis 5 km",
    "fr": "une balade de 2h|pendant 1h30|à 5 km|rue du 4 septembre|à quelle heure|j'ai 3 heures",
    "es": "a qué hora|tengo 2 horas|las 3 iglesias|es tarde|plaza del 2 de mayo",
}
ITEMS = {
    "fi": {"ensimmäiseen": 1, "toinen": 2, "kolmanteen": 3, "viimeinen": -1},
    "de": {"das erste": 1, "zum zweiten": 2, "die fünfte": 5, "das letzte": -1},
    "fr": {"la première": 1, "le deuxième": 2, "le 3e": 3, "le dernier": -1},
    "es": {"la primera": 1, "el segundo": 2, "el tercer": 3, "la última": -1},
}


@pytest.mark.parametrize("language", TIMES)
def test_times_mean_what_they_say_whether_or_not_the_language_is_told(language):
    def read(text, told):
        when = find_when(text, told)
        return when and f"{when.resolve(NOW):%d %H:%M}"

    meant = {text: moment for moment, texts in TIMES[language].items() for text in texts.split("|")}
    assert {text: read(text, language) for text in meant} == meant
    assert {text: read(f"{AND_SO[language]}, {text}", None) for text in meant} == meant


@pytest.mark.parametrize("language", TIMES)
def test_every_spelling_gives_the_same_length(language):
    meant = {t: [length] for length, said in LENGTHS.items() for t in said.get(language, "").split("|") if t}
    assert {text: measures(language, text) for text in meant} == meant


@pytest.mark.parametrize("language", NO_TIMES)
def test_what_only_looks_like_a_time_is_none(language):
    assert not [text for text in NO_TIMES[language].split("|") if find_when(text, language)]


@pytest.mark.parametrize("language", ITEMS)
def test_a_place_in_a_list(language):
    found = {text: find_measures(text, language, ("item", "nth", "number")) for text in ITEMS[language]}
    assert {text: each and each[0].value for text, each in found.items()} == ITEMS[language]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "once more for an hour, by 5 please"),
        ("en", "take number 2. It is 1.5. Then 2 h on foot"),
        ("en", "a 8h day in the park"),
        ("it", "a 5 km da qui, per un'ora"),
        ("de", "wir sind hier für 2 Stunden"),
    ],
)
def test_the_words_of_other_languages_change_nothing(language, text):
    assert find_measures(text) == find_measures(text, language)
