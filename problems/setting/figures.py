"""The first layer of a question: its story, its data, the figures that it prints, and all that follows from them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from problems.chance import Chance, plain
from problems.marking.rounding import from_table
from problems.samples import Strength, scatter_y, spread_x
from problems.setting.solutions import reroute
from problems.setting.wording import MODEL_SENTENCES, figures_sentence, percent
from problems.stories import PROPORTIONS, STORIES, Story
from solutions_engine.document import Block, Table
from solutions_engine.formulas import (
    Deduction,
    Formula,
    Range,
    Route,
    Value,
    deduce,
    exact,
    figure_in_full,
    intervals,
    rounded,
    route,
    sheet,
)
from solutions_engine.formulas.formula import ANY
from solutions_engine.formulas.sample import Column, sums
from solutions_engine.language import source
from solutions_engine.language.symbols import name_of
from solutions_engine.language.tree import substitute
from solutions_engine.text import T, math

Mistakes = Mapping[str, str | tuple[str, T]]
"""By id, a wrong formula, with its explanation unless the formula sheet has one for that id."""

_PRINTED_WHOLE = 7


class Redraw(Exception):
    """These numbers make a poor or an unfair question."""


class Figures(Chance):
    """`givens` are what the student can know; `facts` are the sums of the data behind them."""

    story: Story

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.model = "intercept"
        self.statement: list[Block] = []
        self.x: tuple[float, ...] = ()
        self.y: tuple[float, ...] = ()
        self.w: tuple[int, ...] = ()
        self.givens: dict[str, Value] = {}
        self.facts: dict[str, Value] = {}
        self.unprinted: set[str] = set()
        self.shows_rows = False
        self.units: list[T] = []
        self.formulas: dict[str, Formula] = {}
        self.centres: dict[str, tuple[str | None, T]] = {}
        self.whys: dict[str, T] = {}
        self.rerouted: dict[str, Route] = {}
        self._found: dict[bool, Deduction] = {}
        self._with_tails = False

    def require(self, condition: object) -> None:
        """Draw again unless this holds. A family may need at most 20 draws, so it should nearly always hold."""
        if not condition:
            raise Redraw

    def say(self, *blocks: Block) -> None:
        self.statement += blocks

    def pick_story(self, story: Story | None = None) -> Story:
        self.story = story or self.one_of(PROPORTIONS if self.model in ("origin", "weighted") else STORIES)
        self.units += [self.story.x.unit, self.story.y.unit]
        return self.story

    def sample(
        self,
        n: int | Sequence[int],
        show: Sequence[str] = (),
        *,
        strength: Strength = "strong",
        levels: int | None = None,
        bend: float = 0,
        story: Story | None = None,
        quiet: bool = False,
    ) -> None:
        """Draw a story and tidy data for it, and unless `quiet` tell it, with the model and the figures to `show`.

        A `mixed` slope is significant half the time. With `levels`, x takes that many values, about equally often.
        """
        size, story = n if isinstance(n, int) else self.one_of(n), self.pick_story(story)
        x = spread_x(self, story, levels or size)
        x = tuple(sorted((x * size)[:size]))
        if self.model == "weighted":
            self.w = tuple(self.shuffled([1, 2, *(self.whole(1, 4) for _ in x[2:])]))
        self.use_data(x, scatter_y(self, story, x, strength, bend, self.w), self.w)
        self.give(n=size)
        self.require(self.value("sse") if self.model in ("intercept", "origin", "weighted") and size > 2 else True)
        if not quiet:
            self.say(story.opening(size) + self.assumptions())
            self.show(*show)

    def use_data(self, x: Sequence[float], y: Sequence[float], w: Sequence[float] | None = None) -> None:
        """The rows behind the question. Nothing of them is given until it is shown."""
        self.x, self.y = tuple(map(plain, x)), tuple(map(plain, y))
        self.facts = sums(Column.of(self.x), Column.of(self.y), Column.of(w) if w else None)
        self._found.clear()

    def show(self, *names: str, digits: int = 4, **figures: Value) -> None:
        """Print figures of the data by name, `data` being the table of rows, and any others with their values."""
        if "data" in names:
            self.give_rows()
            self.say(Table(((math("x"), *map(figure_in_full, self.x)), (math("y"), *map(figure_in_full, self.y)))))
        printed = {name: self.reveal(name, digits) for name in names if name != "data"}
        self.give(**figures)
        printed |= {name: figure_in_full(self.givens[name]) for name in figures}
        if printed:
            rows = [(name, self.title(name), self.look(name), text) for name, text in printed.items()]
            self.say(figures_sentence(rows, is_worked_out=not figures))

    def give_rows(self) -> None:
        """Let the student use the rows, which the family prints in its own way."""
        self.shows_rows = True
        hidden = {name: value for name, value in self.facts.items() if name not in self.givens}
        self.give(**hidden)
        self.unprinted |= hidden.keys()

    def give(self, **figures: Value) -> None:
        """Let the student use these figures, which the family prints in its own words."""
        self.givens |= {name: exact(plain(v) if isinstance(v, float) else v) for name, v in figures.items()}
        self.unprinted -= figures.keys()
        self._found.clear()

    def reveal(self, name: str, digits: int = 4) -> str:
        """Give a figure of the data, rounded unless it is a short decimal, and return its text for printing."""
        value = exact(self._deduce(name, from_facts=True).values[name])
        if rounded(value, _PRINTED_WHOLE) != value:
            value = exact(float(rounded(value, digits)))
        behind = self._found.get(True)
        self.give(**{name: value})
        self._found |= {True: behind} if behind else {}
        return figure_in_full(value)

    def level(self, *choices: float) -> float:
        """Give α, one of the choices, unless it is given already."""
        if "alpha" not in self.givens:
            self.give(alpha=self.one_of(choices or (0.05, 0.05, 0.01, 0.1)))
        return float(self.givens["alpha"])

    def confidence(self) -> str:
        """1 − α as a percentage."""
        return percent(1 - self.level())

    def new_x(self) -> float:
        """Give `xh`: a value within the data's range, away from their mean and if possible not among them."""
        step, mean = self.story.x.step, sum(self.x) / len(self.x)
        grid = [plain(at * step) for at in range(round(min(self.x) / step), round(max(self.x) / step) + 1)]
        grid = [x for x in grid if abs(x - mean) > 0.9 * step and x != 1]  # at 1, a slope would pass for ŷ
        xh = self.one_of([x for x in grid if x not in self.x or not self.shows_rows] or grid)
        self.give(xh=xh)
        return xh

    def take_back(self, *names: str) -> None:
        """Withdraw givens, such as the n that `sample` gives, which the question does not print after all."""
        self.givens = {name: value for name, value in self.givens.items() if name not in names}
        self._found.clear()

    def assumptions(self) -> T:
        return MODEL_SENTENCES[self.model]

    def value(self, name: str) -> float:
        """A quantity as it follows from the givens or, failing that, from the data behind them."""
        found = self._deduce(name)
        return plain(float((found if name in found.values else self._deduce(name, from_facts=True)).values[name]))

    def define(
        self,
        name: str,
        title: T,
        *routes: str,
        mistakes: Mistakes | None = None,
        shown: str | None = None,
        within: Range = ANY,
        derivation: str | None = None,
    ) -> None:
        """A quantity of the family's own, or one that replaces the sheet's. With no routes it only names a figure."""
        assert route(name).inputs == {name}, f"{name} reads as a product of other names"
        self.formulas[name] = Formula(name, title, routes, self.wrong_routes(mistakes), derivation, (), within, shown)
        self._found.clear()

    def wrong_routes(self, mistakes: Mistakes | None) -> dict[str, str]:
        self.whys |= {id: entry[1] for id, entry in (mistakes or {}).items() if not isinstance(entry, str)}
        return {id: entry if isinstance(entry, str) else entry[0] for id, entry in (mistakes or {}).items()}

    def case(self, tag: str, **figures: Value) -> None:
        """The same working at other figures: after `case("at2", xh=7)` ask for `at2_yhat_h` or interval `at2_mean`."""
        formulas, changed = self.sheet, set(figures)
        while (
            more := {name for name, f in formulas.items() if any(route(r).inputs & changed for r in f.routes)} - changed
        ):
            changed |= more

        def renamed(text: str) -> str:
            return source(substitute(route(text).tree, lambda n: name_of(f"{tag}_{n.key}") if n.key in changed else n))

        for name in sorted(changed - formulas.keys()):
            formulas[name] = Formula(name, math(name))
        for name, formula in formulas.items():
            if name in changed:
                self.formulas[f"{tag}_{name}"] = replace(
                    formula,
                    name=f"{tag}_{name}",
                    routes=tuple(renamed(text) for text in formula.routes if not route(text).over_rows),
                    mistakes={id: renamed(text) for id, text in formula.mistakes.items()},
                    inverses=(),
                    shown=self.look(name),
                )
        for stem, interval in intervals(self.model).items():
            centre = f"{tag}_{interval.centre}" if interval.centre in changed else interval.centre
            self.centres[f"{tag}_{stem}"] = centre, interval.title
        self.give(**{f"{tag}_{name}": value for name, value in figures.items()})

    @property
    def sheet(self) -> dict[str, Formula]:
        return {**sheet(self.model), **self.formulas}

    def title(self, name: str) -> T | None:
        formula = self.formulas.get(name) or sheet(self.model).get(name)
        return formula.title if formula else None

    def look(self, name: str) -> str:
        """The source text that stands for the name on the page."""
        formula = self.formulas.get(name) or sheet(self.model).get(name)
        return (formula and formula.shown) or name

    def found(self, *names: str) -> Deduction:
        """What follows from the givens, with quantiles as a table prints them. It must reach the names."""
        for name in names:
            found = self._deduce(name)
            self.require(name in found.values or not found.impossible)
            assert name in found.values, f"{name} does not follow from {list(self.givens)}"
        return self._deduce()

    def _deduce(self, name: str | None = None, from_facts: bool = False) -> Deduction:
        # Tail areas would load SciPy for questions that have no use for it.
        if name and not self._with_tails and self._rests_on_a_tail(name):
            self._with_tails = True
            self._found.clear()
        if from_facts not in self._found:
            formulas = {key: f for key, f in self.sheet.items() if self._with_tails or not _is_a_tail(f)}
            figures = self.givens
            if from_facts:
                settings = {key: v for key, v in figures.items() if key not in formulas or not formulas[key].routes}
                figures = settings | self.facts if self.facts else figures
            found = deduce(figures, self.model, None, formulas)
            quantiles = [quantile for way in found.used.values() for quantile in way.quantiles(found.values)]
            table = {quantile: exact(from_table(quantile)) for quantile in quantiles}
            self._found[from_facts] = deduce(figures, self.model, table, formulas) if table else found
            for step, way in () if from_facts else self.rerouted.items():
                reroute(self._found[from_facts], step, way)
        return self._found[from_facts]

    def _rests_on_a_tail(self, name: str) -> bool:
        behind, formulas = [name], self.sheet
        for each in behind:
            routes = formulas[each].routes if each in formulas else ()
            behind += {key for text in routes for key in route(text).inputs} - set(behind)
        return any(_is_a_tail(formulas[each]) for each in behind if each in formulas)


def _is_a_tail(formula: Formula) -> bool:
    return bool(formula.routes) and "_tail" in formula.routes[0]
