"""A further language is a folder and nothing else. The city here was built before it was added."""

import shutil

import pytest

from engine.base.resources import shipped
from tests.serving import TOKEN, serving

POLISH = {
    "language.yml": """
        name: Polski
        speech: pl-PL
        phone: {recogniser: pl-PL, language: pl-PL, voice: Polly.Ewa}
    """,
    "qualities.yml": "quiet: [cicho]",
    "wording/routes.yml": """
        mode.walk: pieszo
        route.way: "{origin} – {destination}{via}: {time} {mode}, {distance}."
        manoeuvre.depart: "Idź na {compass}{along}"
        ending.arrive_named: "Cel: {name}"
    """,
    "widget.yml": """
        chat.send: Wyślij
        transit.days: {one: "{count} dzień", few: "{count} dni (2-4)", other: "{count} dni"}
    """,
}


@pytest.fixture(scope="module")
def polish(demo, tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    for name in ("assistant", "actions", "engine", "config.yml"):
        (root / name).symlink_to(shipped(name))
    shutil.copytree(shipped("data"), root / "data")
    for name, text in POLISH.items():
        file = root / "data" / "languages" / "pl" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    with serving("--city", demo.folder.path.parent, cwd=root) as server:
        yield server


def say(server, message, **metadata):
    body = {"sender": "ola", "message": message, "metadata": {"language": "pl", **metadata}}
    return server.request("/webhooks/rest/webhook", body, token=TOKEN)[1][0]["text"]


def test_replies_are_in_it_with_english_for_what_it_lacks(polish):
    say(polish, "a quiet walk from Kiasma to Ateneum", language="en")
    assert say(polish, "/directions", voice=True).startswith("Idź na ")
    assert "“cicho”" in say(polish, "/explain_route")
    assert " metrów." in say(polish, "/show_trip", voice=True)
    assert "Polski, English, 日本語, 中文, Italiano, Suomi, Deutsch, Français i Español" in say(
        polish, "/set_language"
    )
    assert "polski, angielski" in say(polish, "/set_language", voice=True)
    for message in ("/help", "/suggest_spots", "/plan_tour", "/transit_status"):
        assert say(polish, message)


def test_directions_are_in_it(polish):
    ends = {
        "origin": {"lat": 60.172, "lon": 24.937},
        "destination": {"lat": 60.17, "lon": 24.944, "name": "X"},
    }
    status, plan = polish.request("/api/route", {**ends, "language": "pl"})
    steps = plan["features"][0]["properties"]["steps"]
    assert status == 200 and steps[0]["text"].startswith("Idź na ") and steps[-1]["text"] == "Cel: X"
    assert polish.request("/api/route", {**ends, "language": "sv"})[0] == 400
    assert "'es', 'pl']" in str(polish.request("/openapi.json")[1])


def test_the_widget_has_its_strings(polish):
    strings = polish.request("/api/widget")[1]["strings"]["pl"]
    assert [strings[key] for key in ("page.own_name", "chat.send", "chat.restart")] == [
        "Polski",
        "Wyślij",
        "Start over",
    ]


@pytest.mark.browser
def test_the_page_offers_it_with_its_plurals_and_units(polish, visit):
    page = visit(f"{polish.url}/?lang=pl").page
    said = page.evaluate("""async () => {
        const { t } = await import("./widget/i18n.js");
        const { duration, distance } = await import("./widget/figures.js");
        return [...[1, 3, 5].map((count) => t("transit.days", { count })), duration(95), distance(2340)];
    }""")
    assert said == ["1 dzień", "3 dni (2-4)", "5 dni", "1 godz. 35 min", "2,3 km"]
    assert page.locator(".language option").last.inner_text() == "Polski"
