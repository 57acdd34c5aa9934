"""The kinds of mock paper."""

from typing import Literal

from msgspec import Struct

from solutions_engine.text import T

SectionKind = Literal["choice", "short", "calculation", "proof"]

MINUTES_A_MARK = 1.2

SECTION_TITLES: dict[SectionKind, T] = {
    "choice": T("单项选择题", "Multiple choice"),
    "short": T("简答题", "Short answers"),
    "calculation": T("计算与分析题", "Calculations"),
    "proof": T("推导与证明题", "Proofs"),
}


class Blueprint(Struct, frozen=True):
    """`sections` gives each kind of question its marks."""

    title: T
    detail: T
    sections: dict[SectionKind, int]
    minutes: int

    @property
    def marks(self) -> int:
        return sum(self.sections.values())


BLUEPRINTS = {
    "quick": Blueprint(T("限时小测", "Quick test"), T("只有计算题", "calculations only"), {"calculation": 12}, 15),
    "proofs": Blueprint(T("证明专卷", "Proofs paper"), T("只有证明题", "proofs only"), {"proof": 30}, 36),
    "standard": Blueprint(
        T("标准卷", "Standard paper"),
        T("选择、简答、计算、证明", "all four kinds"),
        {"choice": 8, "short": 10, "calculation": 22, "proof": 10},
        60,
    ),
    "full": Blueprint(
        T("全真模拟卷", "Full paper"),
        T("题量与真题相当", "as long as the real one"),
        {"choice": 20, "short": 30, "calculation": 70, "proof": 30},
        180,
    ),
}
