"""Lets `python -m swapsolve` run the command."""

from swapsolve.cli.main import main

raise SystemExit(main())
