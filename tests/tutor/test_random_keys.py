"""No run of keys, pastes, clicks and resizes brings the app down."""

from random import Random

import pytest
from textual.events import Key, Paste

from tutor.screens.drill import Drill
from tutor.screens.preferences import Preferences
from tutor.selection import endless, families_of

KEYS = "enter enter enter up down down left right tab shift+tab space pageup pagedown backspace a b e 1 2 7"
KEYS += " f1 f2 f2 f3 f4 f8 ctrl+n ctrl+r ctrl+s ctrl+s ctrl+c escape"
TEXTS = [
    "[bold]$x${a}",
    "1e999",
    "9^9^9",
    "0/0",
    "（２。５，３）",
    "b1\n= lxy/lxx",
    "数" * 90,
    "\\frac{",
    "-1",
    "\x1b[31m",
]
SIZES = [(80, 24), (160, 50), (40, 12), (12, 4)]


async def hammer(student, random, steps):
    """Keys come in bursts, before the screen has caught up, as they do from an impatient student."""
    for _ in range(steps):
        roll = random.random()
        if roll < 0.05:
            await student.pilot.resize_terminal(*random.choice(SIZES))
        elif roll < 0.12:
            await student.pilot.click(offset=tuple(map(random.randrange, student.app.screen.size)))
        elif roll < 0.3:
            student.app.post_message(Paste(random.choice(TEXTS)))
        else:
            for key in [random.choice(KEYS.split())] * random.choice([1, 1, 2]):
                student.app.post_message(Key(key, key if len(key) == 1 else None))
        if random.random() < 0.5:
            await student.pilot.pause(0)
    await student.press()


@pytest.mark.parametrize("lang", ["zh", "en"])
async def test_random_input_never_ends_the_app(running, lang):
    random = Random(lang)
    first = Drill(endless(families_of("mixed", extended=True), random)) if lang == "zh" else Preferences()
    async with running(first, lang=lang) as student:
        await hammer(student, random, 40)
        assert student.app.is_running and student.app.return_code is None
