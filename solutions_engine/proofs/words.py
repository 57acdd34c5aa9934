"""The words that stand between the formulas of a proof, as patterns."""

import re

HAN = "\u3400-\u9fff"


def _any_of(words: str) -> str:
    return rf"(?<![\w\\])(?i:{'|'.join(words.split())})(?![\w^])"


# Only those that may touch a formula are needed: prose between two of them holds no `=`, and is passed over.
ENGLISH = _any_of(
    "so thus hence therefore then and also but now similarly finally again next first second proof step "
    "let define put set write note recall know have has get gets obtain find gives give yields implies shows means "
    "since because where as using by from with for if when suppose assume under given "
    "use apply substitute take term numerator denominator into [a-z]{3,}ing "
    "the that this which we it is are of to in equation identity model assumption definition independence"
)
WORD = rf"[{HAN}]+|{ENGLISH}"
ONLY_WORDS = re.compile(rf"(?:{WORD}|[^\w=~])*+")

REASON = rf"其中|而|因|由于|注意|这里|∵|\\because|{_any_of('since because where as using')}"
"""What follows one of these explains the chain, and does not end it."""

SETTING = rf"令|{_any_of('set setting')}"
CONDITION = rf"{SETTING}|取|当|若|如果|假[设定]|H_?0|{_any_of('if when suppose assume taking')}"

NOUN = rf"(?:项|部分|分[子母]|[前后]者|方差|期望|均值|系数|平方和|自由度|{_any_of('term numerator denominator')})\s*$"
"""A `=` after one of these does not go on from the line above."""


def _beside_a_sign(name: str) -> str:
    return rf"(?:{name})(?=\s*=)|(?<==)\s*(?:{name})"


LEFT = _beside_a_sign(r"(?:等式)?左[边式端]|\bLHS\b")
RIGHT = _beside_a_sign(r"(?:等式)?右[边式端]|\bRHS\b")
