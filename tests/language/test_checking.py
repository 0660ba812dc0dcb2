import shutil

import pytest
from click.testing import CliRunner

from assistant.cli import wayword
from engine.base.resources import shipped
from engine.language.checking import faults_of, language_folders


@pytest.mark.parametrize("folder", language_folders(), ids=lambda folder: folder.name)
def test_every_language_is_complete(folder):
    assert faults_of(folder) == []


@pytest.fixture
def own(tmp_path):
    folder = tmp_path / "pt"
    shutil.copytree(shipped("data", "languages", "es"), folder, ignore=shutil.ignore_patterns("*.txt"))
    (folder / "examples" / "plain.txt").write_text("<greet> olá\n")
    return folder


def rewrite(file, key, *lines):
    kept = [line for line in file.read_text().splitlines() if not line.startswith(f"{key}:")]
    file.write_text("\n".join([*kept, *lines]))


def test_the_command_names_each_fault_of_an_operators_folder(own):
    assert CliRunner().invoke(wayword, ["languages", str(own)]).output == "pt: complete\n"
    directions = own / "wording" / "directions.yml"
    (own / "plans.yml").unlink()
    (own / "spots.yml").write_text("museum: [a\n")
    rewrite(directions, "compass.n")
    rewrite(directions, "compass.s", "compass.s:")
    rewrite(directions, "compass.e", "compass.e: no")
    rewrite(directions, "compass.w", "compass.w: oeste", "compass.w: poente", "compass.up: cima")
    rewrite(directions, "step.at", "step.at: ' em {nome}'")
    rewrite(directions, "step.then", "step.then: ' e {name'")
    rewrite(directions, "step.left", "step.left: {few: esquerda}")
    result = CliRunner().invoke(wayword, ["languages", str(own)])
    head, unread, *faults = result.output.splitlines()
    assert (result.exit_code, head) == (1, "pt: 12 to mend")
    assert unread.startswith("  spots.yml: it is no YAML") and "line 2" in unread
    assert [fault.split(": ", 1)[1] for fault in faults] == [
        "the file is missing.",
        "compass.w is written 2 times.",
        "compass.n is missing, so it is said in English.",
        "compass.s is empty.",
        "compass.e is no text. Put it in quotes.",
        "compass.up is no phrase of Wayword's.",
        "step.at has {nome}, which nothing fills.",
        "step.at lacks {name}.",
        "step.then has a brace without its pair.",
        "step.left lacks the form `other`.",
        "step.left has the form `few`, which this language's plurals lack.",
    ]


@pytest.mark.parametrize(
    ("facts", "fault"),
    [
        ("name: Português\nspeech: pt-PT\n", "phone"),
        ("name: x\nspeech: x\nphone: {}\nvoice: Ana\n", "voice"),
        ("name: x\nspeech: x\nphone: {}\nlocale: qq\n", "'qq' is no language"),
    ],
)
def test_its_facts_are_checked(own, facts, fault):
    (own / "language.yml").write_text(facts)
    [found] = faults_of(own)
    assert found.startswith("language.yml: ") and fault in found
