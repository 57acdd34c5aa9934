"""The settings of one run."""

import click
from click.core import ParameterSource
from msgspec.structs import replace

from tutor import settings


def chosen_settings(context: click.Context) -> settings.Settings:
    """The saved ones, but for the options that were typed straight after `regtutor`."""
    root = context.find_root()
    typed = [name for name in root.params if root.get_parameter_source(name) is ParameterSource.COMMANDLINE]
    return replace(settings.load(), **{name: root.params[name] for name in typed})
