"""`regtutor prove`: mark a proof from a file, or open the editor for one."""

import time
from typing import TYPE_CHECKING

import click

from solutions_engine.derivations import Derivation, find
from solutions_engine.text import BadInput, Style, T
from tutor.commands._command import json_option, subcommand
from tutor.commands._console import open_screen, print_document, print_json
from tutor.datafile.decoding import text_of

if TYPE_CHECKING:
    from tutor.screens.page import Page

LARGEST_FILE = 200_000


@subcommand(
    "prove",
    summary=T("书写或批改证明", "Write or mark a proof"),
    about=T(
        "批改文件 FILE（- 表示标准输入）中对结论 ID 的证明；不给文件则打开证明编辑器。全部 ID 见 regtutor list。",
        "Mark the proof of ID in FILE (- for standard input), or write one in the editor. regtutor list gives the IDs.",
    ),
    examples=["prove var-b1", "prove var-b1 proof.txt"],
)
@click.argument("id")
@click.argument("file", required=False)
@json_option
@click.pass_context
def command(ctx: click.Context, id: str, file: str | None, as_json: bool) -> None:
    style: Style = ctx.obj
    derivation = find(id)
    if file is None:
        if as_json:
            raise BadInput(
                T("--json 需要一个证明文件（- 表示标准输入）。", "--json needs a FILE, or - for standard input.")
            )
        open_screen(lambda: _editor(derivation))
        return

    from solutions_engine.proofs import mark_proof
    from solutions_engine.study.report import report

    text = _text_of(file)
    marked = mark_proof(derivation, text, style.notation)
    if marked.lines:
        _log(derivation, text, style)
    if as_json:
        print_json(marked.to_dict(style))
    else:
        print_document(report(derivation, marked, style.ascii), style)
    ctx.exit(0 if marked.marks == marked.out_of else 1)


def _editor(derivation: Derivation) -> "Page":
    from tutor.screens.derivations.proof import ProofScreen

    return ProofScreen(derivation)


def _text_of(file: str) -> str:
    with click.open_file(file, "rb") as stream:
        data: bytes = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        reason = T("{name} 太大：证明文件不能超过 {size} KB。", "{name} is too large: a proof may have {size} KB.")
        raise BadInput(reason.fill(name=file, size=LARGEST_FILE // 1000))
    text = text_of(data)
    if text is None:
        reason = T(
            "{name} 不是 UTF-8、UTF-16 或 GBK 编码的纯文本。请另存为 UTF-8 的 .txt 文件。",
            "{name} is not plain text in UTF-8, UTF-16 or GBK. Save it as a .txt file in UTF-8.",
        )
        raise BadInput(reason.fill(name=file))
    return text


def _log(derivation: Derivation, text: str, style: Style) -> None:
    import problems
    from problems.families.proofs import code_for
    from tutor.progress import log
    from tutor.progress.store import Store

    problem, now = problems.draw(code_for(derivation.id)), time.time()
    marking = problems.mark_part(problem, problem.parts[0].id, text, {}, notation=style.notation)
    if not marking.again:
        with Store() as store, store.transaction():
            log.record(store, log.begin(store, problem, now), problem, log.Answer(text, marking), now)
