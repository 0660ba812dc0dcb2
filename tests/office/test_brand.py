import base64
import io
import random
import re

import pytest
import zxingcpp
from PIL import Image
from pydantic import ValidationError

from assistant.dialogue.dialogue import Dialogue
from assistant.widget.files import ROOT
from engine.base.errors import WaywordError
from engine.brand.brand import Brand
from engine.brand.colours import contrast, palette
from engine.language.codes import LANGUAGES
from engine.operations.brand import brand, look_of, set_brand
from engine.operations.city import NoFields
from tests.dialogue.conftest import talker
from tests.serving import TOKEN


def picture(colour, format="PNG", size=(1200, 300), ground=(0, 0, 0, 0)):
    image = Image.new("RGBA", size, ground)
    image.paste(colour, (0, 0, size[0] // 2, size[1] // 2))
    image.paste(colour, (size[0] // 2, size[1] // 2, *size))
    (image.convert("RGB") if format == "JPEG" else image).save(file := io.BytesIO(), format)
    return base64.b64encode(file.getvalue()).decode()


def opened(data_url):
    return Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2])))


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") < 4.5 < contrast("#767676", "#ffffff")


@pytest.mark.parametrize(("theme", "at"), [("light", 0), ("dark", 1)])
def test_any_colour_is_readable_on_each_of_the_widgets_backgrounds(theme, at):
    styles, chance = (ROOT / "styles" / "1-base.css").read_text(), random.Random(0)
    grounds = [
        Brand(colour=re.findall(rf"--{name}: (#\w+)", styles)[at]).colour
        for name in ("paper", "soft", "hover")
    ]
    for colour in [
        "#ffffff",
        "#000000",
        "#ffff00",
        "#0000ff",
        *(f"#{chance.randbytes(3).hex()}" for _ in range(200)),
    ]:
        made = palette(colour, theme)
        pairs = [(made.accent, ground) for ground in (*grounds, made.tint, made.on_accent)]
        pairs += [(made.fill, made.on_fill), (re.findall(r"--quiet: (#\w+)", styles)[at], made.tint)]
        assert min(contrast(*pair) for pair in pairs) >= 4.5 and made.fill == colour
    assert palette("#00468b", "light").accent == "#00468b"


def test_a_brand_set_on_one_worker_is_seen_by_another_and_what_is_not_given_is_kept(worker):
    one, other = worker(), worker()
    assert look_of(other).name == "Wayword"
    set_brand(one, Brand(name=" Visit\nHelsinki ", colour="FC0", texts={"it": {"city": "Elsinki"}}))
    set_brand(other, Brand(logo=picture("navy"), texts={"en": {"greeting": "Moi!"}}))
    look = look_of(one)
    assert (look.name, look.palettes["dark"].fill) == ("Visit Helsinki", "#ffcc00")
    assert look.cities == dict.fromkeys(LANGUAGES, "Helsinki") | {
        "ja": "ヘルシンキ",
        "zh": "赫尔辛基",
        "it": "Elsinki",
    }
    assert set_brand(one, brand(one, NoFields())) == look
    assert set_brand(one, Brand(logo="", colour="")).palettes == {} and look_of(other).logo == ""


@pytest.mark.parametrize(
    ("name", "language", "called"),
    [
        ("milan", "it", "Milano"),
        *(("Helsinki", language, "Helsinki") for language in ("fi", "de", "fr", "es")),
        ("milan", "fi", "Milano"),
        ("東京", "fi", "Tokio"),
        ("Milano", "en", "Milan"),
        ("東京", "zh", "东京"),
        ("Old town 2", "ja", "Old town 2"),
    ],
)
def test_a_citys_name_in_each_language(demo, name, language, called):
    assert demo.places.city_name(name, language) == called


@pytest.mark.parametrize(
    ("given", "backing"),
    [
        (picture("navy"), "#ffffff"),
        (picture("white"), "#151a1f"),
        (picture("navy", "WEBP"), "#ffffff"),
        ("data:image/jpeg;base64," + picture("navy", "JPEG", ground="white"), "#ffffff"),
    ],
    ids=["dark", "pale", "WebP", "JPEG"],
)
def test_a_logo_is_made_small_and_gets_a_ground_that_it_shows_on(town, given, backing):
    look = set_brand(town, Brand(logo=given))
    assert (opened(look.logo).size, opened(look.logo).format, look.logo_backing) == (
        (480, 120),
        "PNG",
        backing,
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"logo": base64.b64encode(b"<svg onload='alert(1)'/>").decode()}, "cannot be read"),
        ({"logo": picture("navy")[:400]}, "cannot be read"),
        ({"logo": "ロゴ"}, "cannot be read"),
        ({"logo": picture((0, 0, 0, 0))}, "transparent"),
        ({"colour": "red;}"}, "in hex"),
        ({"texts": {"en": {"examples": ["/forget_me"]}}}, "without a /"),
        ({"texts": {"en": {"examples": list("abcdef")}}}, "at most 5"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(town, fields, cause):
    with pytest.raises((WaywordError, ValidationError), match=cause):
        set_brand(town, Brand(name="New", **fields))
    assert look_of(town).name == "Wayword"


def test_the_chat_speaks_as_the_office(town):
    say, question = talker(Dialogue(town)), "Where is it {green}?"
    texts = {
        "en": {"greeting": "Moi {city}!\nAsk away.", "examples": [question]},
        "ja": {"city": "ヘルシンキ市"},
    }
    set_brand(town, Brand(name="Visit {Helsinki}", texts=texts))
    greeting = say("/greet", language="en")
    assert (greeting.text, greeting.buttons) == ("Moi {city}!\nAsk away.", {question: question})
    assert say("/help").text.startswith("I'm Visit {Helsinki}.")
    japanese = say("/greet", language="ja")
    assert "ヘルシンキ市" in japanese.text and question not in japanese.buttons and japanese.buttons


def test_a_start_code_reads_as_its_link(server):
    asked = {"place": "Ateneum", "name": "Hôtel #1, 受付", "address": "https://example.org/routes/"}
    code = server.request("/api/start-code", asked, token=TOKEN)[1]
    lat, lon = code["place"]["lat"], code["place"]["lon"]
    assert (
        code["url"]
        == f"https://example.org/routes/#start={lat},{lon},H%C3%B4tel%20%231%2C%20%E5%8F%97%E4%BB%98"
    )
    file = server.request("/api/start-code", asked | {"format": "png"}, token=TOKEN)[1]
    for image in (opened(code["png"]), Image.open(io.BytesIO(file))):
        assert zxingcpp.read_barcode(image.convert("L")).text == code["url"]
    for fault, cause in (
        ({"address": None}, "WAYWORD_PUBLIC_URL"),
        ({"place": {"lat": 1, "lon": 2}}, "outside"),
    ):
        assert cause in server.request("/api/start-code", asked | fault, token=TOKEN)[1]["error"]["message"]
