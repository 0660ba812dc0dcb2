import gc
import os
import shutil
import sys
import time
from functools import cache

import pytest

from assistant.cli import main
from engine.city.build import Sources, build_city
from engine.city.live import LiveCity, open_city
from engine.text.encoder import download_model
from tests.serving import serving
from tests.widget.visiting import Visit


def pytest_configure():
    gc.set_threshold(50_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # for xdist's workers, or idle threads spin


@pytest.fixture(scope="module", autouse=True)
def old_objects_set_aside():
    """As in a worker. Scanning all that is loaded, again and again, would take a fifth of the time."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def unflushed():
    """Hundreds of small cities are built, of two hundred files each, and none need outlast a power cut."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: None)
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Whichever test needs the model first fetches it."""
    if item.get_closest_marker("model"):
        with pytest.MonkeyPatch.context() as patch:
            patch.delenv("WAYWORD_MODEL", raising=False)
            download_model(progress=False)


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Tests never touch the developer's own state or settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("WAYWORD_")]:
            patch.delenv(name)
        folder = tmp_path_factory.mktemp("home")
        patch.setenv("WAYWORD_HOME", str(folder))
        patch.setenv("WAYWORD_MODEL", "off")
        yield folder


@pytest.fixture(scope="session", autouse=True)
def midday():
    """Routes follow the clock, so a city is at midday unless a test has set its time."""
    real = LiveCity.now

    def now(city):
        return real(city).replace(hour=12) if abs(city.clock() - time.time()) < 1 else real(city)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(LiveCity, "now", now)
        yield


@pytest.fixture(scope="session")
def demo(home):
    city = open_city(None)
    assert city.database  # opened now, before some test points the settings elsewhere
    return city


@pytest.fixture(scope="session")
def server(demo):
    """The demo city, served."""
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def sketched(tmp_path_factory):
    """The folder of the city that a map's text alone gives, built once."""

    @cache
    def build(osm):
        folder = tmp_path_factory.mktemp("sketched")
        (folder / "map.osm").write_bytes(osm)
        build_city(folder / "city", Sources(osm=[folder / "map.osm"]))
        return folder / "city"

    return build


@pytest.fixture
def city_of(tmp_path, sketched):
    """Builds a whole city from a `tests.maps.Sketch`."""

    def build(sketch, **sources):
        osm, city = sketch.write(tmp_path / "map.osm"), tmp_path / "city"
        if sources or city.exists():
            build_city(city, Sources(osm=[osm], **sources))
        else:
            shutil.copytree(sketched(osm.read_bytes()), city, copy_function=shutil.copyfile)
        return LiveCity(city)

    return build


@pytest.fixture
def wayword(monkeypatch, capsys):
    """Runs the command line in this process, and returns its exit status, output and errors."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["wayword", *map(str, arguments)])
        capsys.readouterr()
        try:
            main()
            status = 0
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session, since Playwright keeps this thread's event loop while it runs."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        # Without a graphics card, WebGL needs the software renderer.
        options = {"executable_path": shutil.which("chromium"), "args": ["--enable-unsafe-swiftshader"]}
        browser = playwright.chromium.launch(**options)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens an address in a fresh profile. A script error or a breach of policy fails the test."""
    visits = []

    def open_page(url, **options):
        visits.append(Visit(chromium, url, **options))
        return visits[-1]

    yield open_page
    for each in visits:
        each.page.context.close()
    assert [fault for each in visits for fault in each.faults] == []
