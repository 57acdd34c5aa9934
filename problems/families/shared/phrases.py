"""Prompts that several families share."""

from problems.setting.wording import USUAL_PROMPTS

UNBIASED_VARIANCE = USUAL_PROMPTS["mse"]
