"""Names as Finnish, German, French and Spanish sentences have them, on the demo city's map."""

import pytest

from engine.base.geo import Place
from engine.places.errors import UnknownPlaceError
from engine.places.own_names import OwnName, OwnNames

KIASMA = Place(lat=60.172, lon=24.937)
SAME = {
    "fi": {
        "Kiasma": "Kiasmasta|Kiasmaan|kiasman",
        "Ateneum": "Ateneumiin|Ateneumilta",
        "Helsinki Cathedral": "Tuomiokirkolle|Helsingin tuomiokirkkoon",
        "Kauppatori": "Kauppatorilta",
        "Kamppi Chapel": "Kampin kappeliin",
        "Hotel Kämp": "Kämpistä|hotelli Kämpiin",
        "Oodi": "Oodiin",
        "Esplanadinpuisto": "Esplanadin puistoon",
        "Helsingin päärautatieasema": "Rautatieasemalta|asemalle",
        "Stockmann": "Stockmannille|Stockmannin tavarataloon",
        "Amos Rex": "Amos Rexiin",
        "Mannerheimintie 5": "Mannerheimintielle 5|Mannerheimintie 5:een",
        "Aleksanterinkatu": "Aleksanterinkadulle|Aleksanterinkatua",
        "Vanha kirkko": "Vanhalle kirkolle",
        "Swedish Theatre": "Ruotsalaiseen teatteriin",
        "Kolmen sepän patsas": "Kolmen sepän patsaalle",
        "Töölönlahti": "Töölönlahdelle",
        "Mikonkatu & Aleksanterinkatu": "Mikonkadun ja Aleksanterinkadun kulmaan",
        "a cafe": "kahvilan",
        "a cafe near Ateneum": "Ateneumin lähellä olevaan kahvilaan|kahvilaan lähellä Ateneumia",
        "the nearest pharmacy": "lähimpään apteekkiin",
    },
    "de": {
        "Helsingin päärautatieasema": "Hauptbahnhof|des Hauptbahnhofs|Hbf|Bahnhof",
        "Helsinki Cathedral": "Dom|des Doms",
        "Senaatintori": "Senatsplatz",
        "Kauppatori": "Marktplatz",
        "Vanha kirkko": "Alten Kirche",
        "Töölönlahti": "Toeoeloenlahti",
    },
    "fr": {
        "Helsingin päärautatieasema": "la gare centrale|la gare",
        "Senaatintori": "la place du Sénat",
        "Ateneum": "l'Ateneum|l’Ateneum",
        "Helsinki Cathedral": "la cathédrale d'Helsinki",
    },
    "es": {
        "Helsingin päärautatieasema": "la estación central|la estación",
        "Helsinki Cathedral": "la catedral de Helsinki",
        "Kauppatori": "la plaza del mercado",
    },
}


@pytest.mark.parametrize("language", SAME)
def test_each_form_is_the_same_place_and_no_guess(demo, language):
    for name, forms in SAME[language].items():
        meant = demo.places.resolve(name, near=KIASMA)
        for form in forms.split("|"):
            found = demo.places.find(form, near=KIASMA, language=language)
            assert (found.place.metres_to(meant), found.guessed) == (0, False), (form, found)


@pytest.mark.parametrize("near", [None, KIASMA])
def test_the_bare_word_for_a_station_is_the_main_one(demo, near):
    for word in ("train station", "stazione", "駅", "火车站", "asema", "Bahnhof", "gare", "estación"):
        assert demo.places.resolve(word, near=near, language="fi").name == "Helsingin päärautatieasema", word


def test_accents_tell_two_names_apart(demo):
    kamppi, kamp = (demo.places.resolve(name, language="fi") for name in ("Kamppi", "Hotel Kämp"))
    assert [demo.places.resolve(form, language="fi") for form in ("Kampista", "Kamppiin")] == [kamppi] * 2
    assert demo.places.resolve("Kämpistä", language="fi") == kamp != kamppi


@pytest.mark.parametrize(("form", "language"), [("Kiazmasta", "fi"), ("Kiasmasta", "en")])
def test_a_slip_or_another_languages_ending_is_a_guess(demo, form, language):
    found = demo.places.find(form, language=language)
    assert found.guessed and "Kiasma" in found.place.name


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("fi", "Tampereelle|Lontooseen|Tallinnaan|Pasilaan|Suomenlinnaan"),
        ("de", "Berlin|Kölner Dom|Brandenburger Tor"),
        ("fr", "la tour Eiffel|la gare du Nord"),
        ("es", "la plaza Mayor|la Sagrada Familia"),
    ],
)
def test_a_place_elsewhere_is_refused_as_it_was_typed(demo, language, names):
    for name in names.split("|"):
        with pytest.raises(UnknownPlaceError, match=name):
            demo.places.find(name, language=language)


def test_the_operators_names_are_inflected_too(demo):
    places, tent = demo.places.of_the_map(), Place(name="Juhlateltta", lat=60.1675, lon=24.9476)
    places._own = lambda: OwnNames([OwnName("Juhlateltta", "fi", lambda _: tent)])
    assert places.find("Juhlateltalle", language="fi") == (tent, False, False)


def test_the_citys_own_name_is_known_in_any_case(demo):
    assert all(demo.places.is_the_city(form, "Helsinki") for form in ("Helsingissä", "Helsinkiin"))


@pytest.mark.parametrize(
    ("sentence", "names"),
    [
        ("Haluan kävellä Kiasmasta Ateneumiin", ["Kiasmasta", "Ateneumiin"]),
        ("Esplanadin puistoon ja Vanhalle kirkolle", ["Esplanadin puistoon", "Vanhalle kirkolle"]),
        ("is the Kiasman a thing that you have?", []),
    ],
)
def test_a_sentence_mentions_them_in_their_own_language(demo, sentence, names):
    assert [sentence[span.start : span.end] for span in demo.places.mentions(sentence)] == names
