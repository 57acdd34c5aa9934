"""`list`, `show` and `mark`."""

import json

import pytest
from click.testing import CliRunner

from tutor.commands import regtutor


def run(*args):
    return CliRunner().invoke(regtutor, args)


def test_list_names_families_and_derivations_with_their_topics():
    listed = json.loads(run("list", "--json").stdout)
    assert {"id": "slope-test", "topic": "inference", "tier": "core"} in listed["families"]
    assert {"id": "var-b1", "topic": "estimators"} in listed["derivations"]
    assert "drill slope-test" in run("list").stdout


def test_show_keeps_the_key_back_until_it_is_asked_for():
    assert "answer" not in json.loads(run("show", "slope-test:7", "--json").stdout)["parts"][0]
    assert "解答" not in run("--lang", "zh", "show", "slope-test:7").stdout
    assert "解答" in run("--lang", "zh", "show", "slope-test:7", "--solution").stdout


def test_language_and_notation_change_no_number():
    def numbers(*options):
        shown = json.loads(run(*options, "show", "slope-test:7", "--solution", "--json").stdout)
        return shown["givens"], [(part["id"], part["answer"], part.get("value")) for part in shown["parts"]]

    assert numbers("--lang", "zh", "--notation", "zju") == numbers("--lang", "en", "--ascii")


def test_mark_exits_0_for_full_marks_and_1_for_fewer():
    shown = json.loads(run("show", "slope-test:7", "--solution", "--json").stdout)
    slope = f"b1=b1={shown['givens']['lxy']}/{shown['givens']['lxx']}"
    rest = [f"{part['id']}={part['answer']}" for part in shown["parts"][1:]]
    assert run("mark", "slope-test:7", slope, *rest).exit_code == 0
    short = run("mark", "slope-test:7", slope, "--json")
    assert (short.exit_code, json.loads(short.stdout)["marks"]) == (1, 2)
    assert run("mark", "slope-test:7", slope.replace("=", "＝"), "--json").stdout == short.stdout


@pytest.mark.parametrize(
    "args", [("nothing:1",), ("slope-test:7", "b9=1"), ("slope-test:7", "b1"), ("slope-test:7", "b1=1", "b1=2")]
)
def test_bad_input_exits_2_with_a_message(args):
    result = run("mark", *args)
    assert result.exit_code == 2 and result.stderr and not result.stdout
