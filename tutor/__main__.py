"""`python -m tutor` is the `regtutor` command."""

from tutor.commands import main

main()
