import pytest

from tests.content.conftest import SAMPLES, photo
from tests.serving import TOKEN
from tests.widget.visiting import PHONE

pytestmark = pytest.mark.browser
MARKUP = "<b>Paper</b> Boat Museum"


@pytest.fixture
def office(server, visit):
    """The server is shared, so what a test adds is taken away."""
    yield visit(f"{server.url}/operator?token={TOKEN}#content")
    for kind, items in server.request("/api/content", token=TOKEN)[1].items():
        for item in items:
            server.request(f"/api/content/{kind}/{item['id']}", method="DELETE", token=TOKEN)


def begin(office, kind, button="Add"):
    office.page.get_by_role("button", name=kind).click()
    office.page.locator("[aria-pressed=true]", has_text=kind).wait_for()
    office.page.get_by_role("button", name=button, exact=True).first.click()


def enter(office, **boxes):
    for label, text in boxes.items():
        office.page.get_by_label(label, exact=True).locator("visible=true").last.fill(text)


def save(office, button="Save"):
    office.page.locator("form").get_by_role("button", name=button).click()
    office.page.locator(".news:not(:empty), form [role=alert]:visible").wait_for()
    return office.page.locator(".news, form [role=alert]").inner_text()


def test_what_the_office_enters_reaches_a_visitor_with_nothing_from_a_third_party(server, visit, office):
    def listed():
        return server.request("/api/content", token=TOKEN)[1]

    begin(office, "Sights")
    enter(office, Name=MARKUP, Text="An invented museum.", Link="example.org/boats")
    assert "No place called" in save(office)
    enter(office, Place="60.1688, 24.9466")
    office.page.get_by_label("Suggestions and tours").select_option("featured")
    office.page.set_input_files("[type=file]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo()})
    office.page.locator("form").get_by_role("button", name="日本語").click()
    enter(office, Name="紙の舟博物館")
    assert office.page.locator(".written").all_inner_texts() == ["English", "日本語"]
    assert office.accessibility_faults() == []
    office.page.locator("form [role=alert]").evaluate("alert => alert.hidden = true")
    assert MARKUP in save(office)

    begin(office, "Trails")
    enter(office, Name="Design Trail")
    for at, stop in enumerate(("Kiasma", MARKUP)):
        office.page.get_by_label("Stop", exact=True).nth(at).fill(stop)
    office.page.get_by_label("Name", exact=True).first.focus()  # which closes the suggestions
    office.press("Move up")
    assert f"{MARKUP} → Kiasma" in save(office)

    begin(office, "Events")
    enter(office, Name="Glass Birds", Starts="2020-01-01", Ends="2999-01-01", Venue="Ateneum")
    assert "Glass Birds" in save(office)
    begin(office, "Answers", "Import a file")
    office.page.set_input_files("[type=file]", SAMPLES / "answers.csv")
    assert "Saved: 6" in save(office, "Import a file") and office.accessibility_faults() == []

    before = listed()
    for kind in ("Sights", "Trails", "Events", "Answers"):  # to open an item and save it changes nothing
        begin(office, kind, "Edit")
        save(office)
    assert listed() == before and before["sights"][0]["name"] == {"en": MARKUP, "ja": "紙の舟博物館"}

    visitor = visit(server.url, viewport=PHONE)
    trail = visitor.say("take me on the design trail")
    assert trail.locator(".stop strong").first.inner_text() == MARKUP
    trail.locator("img.thumbnail").scroll_into_view_if_needed()
    visitor.page.wait_for_function("() => document.querySelector('img.thumbnail').naturalWidth === 960")
    assert visitor.say("/find" + '{"what": "events"}').locator("strong").inner_text() == "Glass Birds"
    assert visitor.accessibility_faults() == []
    answer = visitor.say("Is the tap water safe to drink?")
    assert answer.get_by_role("link").get_attribute("href") == "https://example.org/water"
    assert all(url.removeprefix("blob:").startswith((server.url, "data:")) for url in visitor.requests)
