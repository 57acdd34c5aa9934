"""The formula sheet: every result on a line, a key away from its derivation."""

from solutions_engine.derivations import Derivation, result
from solutions_engine.document import Document, Heading
from solutions_engine.text import T
from tutor.screens.derivations.library import BROWSING, LibraryScreen
from tutor.widgets.keys import Key
from tutor.widgets.menu import Row


class FormulaSheetScreen(LibraryScreen):
    HEADING = T("公式表", "Formula sheet")
    KEYS = (*BROWSING, Key("f5,ctrl+k", "other_list", T("按名称", "by title"), priority=True))
    OTHER_LIST = "derivations.library:LibraryScreen"
    ABOUT = (
        T(
            "全部结论按章节排列，用的是所选教材的记号。直接输入即可搜索，按 Enter 查看推导。",
            "Every result by topic, in your textbook's notation. Type to search; Enter opens the derivation.",
        ),
    )

    def row(self, derivation: Derivation) -> Row:
        return Row(derivation.id, result(derivation))

    def summary(self, derivation: Derivation) -> Document:
        return Heading(derivation.title), result(derivation)
