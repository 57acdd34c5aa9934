"""What holds for every command: options, failures and pipes."""

import json
import os
import subprocess
import sys
from datetime import date

import pytest
from click.testing import CliRunner

from tutor import settings
from tutor.commands import regtutor
from tutor.folder import output_file


def run(*arguments):
    return CliRunner().invoke(regtutor, arguments)


def test_an_option_overrides_a_saved_setting_without_changing_it():
    settings.save(lang="zh")
    assert "还没有作答记录" in run("stats").stdout
    assert "No answers yet" in run("--lang", "en", "stats").stdout
    assert settings.load().lang == "zh"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            '{"lang": "zh", "minutes": -5, "theme": 3, "exam_date": "2027-12-19", "later": 1}',
            ("zh", date(2027, 12, 19)),
        ),
        ("{", (None, None)),
        ("[1]", (None, None)),
    ],
)
def test_a_setting_that_cannot_be_read_spoils_no_other(home, text, expected):
    home.mkdir()
    (home / "settings.json").write_text(text, encoding="utf-8")
    assert settings.load() == settings.Settings(lang=expected[0], exam_date=expected[1])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nonsense"], "nonsense"),
        (["--notation", "ross"], "ross"),
        (["--colour"], "--colour"),
        (["backup"], "FILE"),
        (["stats", "extra"], "extra"),
        (["drill", "slope-tset"], "slope-test"),
        (["drill", "slope-test:x"], "slope-test:x"),
        (["drill"], "terminal"),
        ([], "terminal"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, cause):
    done = run("--lang", "en", *arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert cause in line


def test_an_unexpected_error_names_a_log_file_in_place_of_a_traceback(home, monkeypatch):
    monkeypatch.setattr("tutor.progress.store.Store._open", lambda self: 1 / 0)
    done = run("stats")
    assert done.exit_code == 2
    assert str(home / "errors.log") in done.stderr
    assert "Traceback" not in done.output
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")


def test_a_write_that_fails_halfway_leaves_the_old_file_whole(tmp_path):
    (tmp_path / "paper").write_bytes(b"old")
    with pytest.raises(ZeroDivisionError), output_file(tmp_path / "paper", force=True) as scratch:
        scratch.write_bytes(b"half")
        raise ZeroDivisionError
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("paper", b"old")]


def test_pipes_carry_utf8_whatever_the_code_page():
    command = [sys.executable, "-m", "tutor", "--lang", "zh", "stats"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "还没有作答记录" in done.stdout.decode("utf-8")


def test_a_reader_that_has_left_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, "-m", "tutor", "stats"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_new_student_has_no_answers():
    assert json.loads(run("stats", "--json").stdout)["answers"] == 0


def test_the_home_screen_imports_nothing_heavy():
    program = "import sys, tutor.commands, tutor.app; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert "tutor.screens.home" in modules
    assert not {"sympy", "scipy", "numpy", "flint", "plotext", "typst", "fsrs", "problems"} & set(modules)


def test_a_global_option_after_the_command_is_told_where_it_goes():
    result = CliRunner().invoke(regtutor, ["--lang", "en", "list", "--ascii"])
    assert result.exit_code == 2 and "before the command" in result.stderr
