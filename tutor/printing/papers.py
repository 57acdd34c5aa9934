"""Questions set as an entrance paper sets them, with room to write, and then their key and marking scheme."""

from collections.abc import Iterator, Sequence

from problems.keys import ProofKey
from problems.papers import BLUEPRINTS, Paper
from problems.papers.blueprints import SECTION_TITLES, SectionKind
from problems.papers.paper import section_of
from problems.papers.wording import worth
from problems.problem import LETTERS, Part, Problem
from solutions_engine.document import Cell, Table
from solutions_engine.rendering.typst import Code, call, document, sequence, text
from solutions_engine.text import Style, T
from tutor.printing.press import Printout

_CENTIMETRES_A_MARK: dict[SectionKind, float] = {"choice": 0, "short": 0.6, "calculation": 0.75, "proof": 1.1}
_DIGITS = T(
    "计算结果保留四位有效数字，并写出必要的步骤。可以使用只有四则运算和开方功能的计算器。",
    "Give results to four significant digits, and show your working. A calculator with the four operations and "
    "square roots is allowed.",
)
KEY = T("参考答案与评分标准", "Key and marking scheme")
_SCHEME = (
    T(
        "中间结果保留四位有效数字而引起的末位差异不扣分。其他正确解法参照给分。",
        "A last digit that differs because earlier results were rounded to four digits loses nothing. "
        "Any other sound method earns the same marks.",
    ),
    T(
        "前一问算错，后面各问沿用该结果而方法正确的，不重复扣分。",
        "A slip is charged once: later parts that rightly use the wrong result earn their marks.",
    ),
)


def mock_paper(paper: Paper, style: Style) -> Printout:
    advice = T(
        "做完后运行 regtutor exam {code} --untimed，录入答案即可批改并记入成绩。",
        "Afterwards, regtutor exam {code} --untimed takes your answers, marks them and records them.",
    ).fill(code=paper.code)
    body = [*_front(paper, advice, style)]
    for number, (kind, questions) in enumerate(paper.sections):
        body.append(_section(number, kind, [problem for _, problem in questions], style))
        body += (question(number, problem, style) for number, problem in questions)
    body += _key_front(style)
    for number, (kind, questions) in enumerate(paper.sections):
        body.append(_section(number, kind, [problem for _, problem in questions], style))
        body += [_letters(questions, style)] * (kind == "choice")
        body += (solution(number, problem, style) for number, problem in questions)
    return Printout(T("试卷编号 {code}", "Paper {code}").fill(code=paper.code), sequence(body), advice)


def worksheet(problems: Sequence[Problem], style: Style) -> Printout:
    title = T("一元线性回归练习", "Simple linear regression: problems")
    body = [call("masthead", text(title, style)), call("notice", text(_DIGITS, style))]
    body += (
        question(number, problem, style, call("pointer", problem.code)) for number, problem in enumerate(problems, 1)
    )
    body += [*_key_front(style), *(solution(number, problem, style) for number, problem in enumerate(problems, 1))]
    return Printout(title, sequence(body))


def _front(paper: Paper, advice: T, style: Style) -> Iterator[Code]:
    blueprint = BLUEPRINTS[paper.blueprint]
    title = T("硕士研究生招生考试模拟试题", "Postgraduate Entrance Examination: Mock Paper")
    subject = T("统计学（一元线性回归）· {title}", "Statistics: simple linear regression · {title}")
    terms = T("满分 {marks} 分　　考试时间 {minutes} 分钟", "{marks} marks · {minutes} minutes")
    lines = title, subject.fill(title=blueprint.title), terms.fill(marks=paper.marks, minutes=blueprint.minutes)
    yield call("masthead", *(text(line, style) for line in lines))
    yield call("blanks", text(T("姓名", "Name"), style), text(T("日期", "Date"), style))
    marks = [str(sum(problem.marks for _, problem in questions)) for _, questions in paper.sections]
    rows: list[list[T | str]] = [
        [T("题号", "Section"), *map(_numeral, range(len(marks))), T("总分", "Total")],
        [T("满分", "Out of"), *marks, str(paper.marks)],
        [T("得分", "Marks"), *[""] * (len(marks) + 1)],
    ]
    yield call("score-box", *([text(cell, style) for cell in row] for row in rows))
    yield call("notice", text(_DIGITS, style), text(advice, style))


def _key_front(style: Style) -> list[Code]:
    return [call("pagebreak"), call("masthead", text(KEY, style)), call("notice", *(text(t, style) for t in _SCHEME))]


def _numeral(section: int) -> T:
    return T("一二三四"[section], ("I", "II", "III", "IV")[section])


def _section(number: int, kind: SectionKind, problems: list[Problem], style: Style) -> Code:
    title = T("{numeral}、{title}", "{numeral}. {title}").fill(numeral=_numeral(number), title=SECTION_TITLES[kind])
    marks = [problem.marks for problem in problems]
    each = T("每小题 {marks}，", "{marks} each, ").fill(marks=worth(marks[0]))
    note = T("（{count} 小题，{each}共 {marks}）", " ({count} {questions}, {each}{marks} in all)").fill(
        count=len(marks),
        questions="questions" if len(marks) > 1 else "question",
        each=each if len(marks) > 1 == len(set(marks)) else "",
        marks=worth(sum(marks)),
    )
    return call("section", text(title, style), text(note, style))


def _letters(questions: list[tuple[int, Problem]], style: Style) -> Code:
    numbers: tuple[Cell, ...] = (T("题号", "Question"), *(str(number) for number, _ in questions))
    letters: tuple[Cell, ...] = (
        T("答案", "Answer"),
        *(" ".join(part.answer for part in problem.parts) for _, problem in questions),
    )
    return document((Table((numbers, letters)),), style)


def question(number: int, problem: Problem, style: Style, footnote: Code | None = None, with_room: bool = True) -> Code:
    parts = [_part(problem, part, _options(part, style), style) for part in problem.parts]
    written = sum(part.marks for part in problem.parts if not part.options)
    room = round(_CENTIMETRES_A_MARK[section_of(problem)] * written) * with_room
    return call(
        "question",
        str(number),
        sequence([document(problem.statement, style), *parts, *filter(None, [footnote])]),
        room=room,
    )


def _part(problem: Problem, part: Part, below: Code, style: Style) -> Code:
    marks = call("marks", text(T("（{marks}）", "[{marks}]").fill(marks=worth(part.marks)), style))
    return call("part", _label(problem, part), sequence([text(part.prompt, style), marks]), below)


def numbered(problem: Problem, part: Part, body: Code) -> Code:
    label = _label(problem, part)
    return call("hung", label, body) if label else body


def _label(problem: Problem, part: Part) -> str | None:
    return f"({problem.parts.index(part) + 1})" if len(problem.parts) > 1 else None


def _options(part: Part, style: Style) -> Code:
    options = [(letter, text(option, style)) for letter, option in zip(LETTERS, part.options, strict=False)]
    return call("options", *options) if options else sequence([])


def solution(number: int, problem: Problem, style: Style) -> Code:
    parts = (_part(problem, part, _worked(part, style), style) for part in problem.parts)
    return call("solution", str(number), sequence(parts))


def _worked(part: Part, style: Style) -> Code:
    """A written answer's solution is its points already. A proof's are listed after it."""
    worked = document(part.solution, style)
    if not part.points:
        return worked
    rule = T("评分：{count} 个要点平分 {marks}。", "Marking: {marks}, shared equally among {count} points.")
    scheme = [text(rule.fill(count=len(part.points), marks=worth(part.marks)), style)]
    if isinstance(part.key, ProofKey):
        scheme.append(call("enum", *(text(point, style) for point in part.points)))
    return sequence([worked, call("aside", sequence(scheme))])
