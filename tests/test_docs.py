"""The examples in the README and the docs do what they say."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from solutions_engine.derivations import find
from solutions_engine.proofs import mark_proof
from tutor.commands import regtutor
from tutor.progress.store import Store

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]


def examples(language):
    fence = re.compile(rf"^```{language}(?: (\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
    found = [(page, match) for page in PAGES for match in fence.finditer(page.read_text(encoding="utf-8"))]
    assert found, f"no {language} example"
    return pytest.mark.parametrize(
        ("label", "text"), [match.groups() for _, match in found], ids=[page.name for page, _ in found]
    )


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.setenv("REGTUTOR_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def run(line):
    return CliRunner().invoke(regtutor, shlex.split(line, comments=True)[1:])


@examples("console")
def test_a_command_prints_what_is_shown(label, text):
    for example in text.split("$ ")[1:]:
        line, shown = example.split("\n", 1)
        assert run(line).output == shown


@examples("sh")
def test_a_command_is_accepted(label, text):
    for line in text.splitlines():
        if line.startswith("regtutor "):
            assert run(line).exit_code in (0, 1), line
        else:
            assert line.startswith("python3 -m venv")


@examples("pycon")
def test_a_python_session_gives_what_is_shown(label, text):
    assert doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0)).failed == 0


@examples("python")
def test_a_declaration_is_accepted(label, text):
    exec(text, {})


@examples("proof")
def test_a_proof_earns_full_marks(label, text):
    marked = mark_proof(find(label), text)
    assert {line.verdict for line in marked.lines} == {"ok"}
    assert marked.marks == marked.out_of


@examples("sql")
def test_a_query_fits_the_tables(label, text):
    with Store() as store:
        assert list(store.read(text)) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
