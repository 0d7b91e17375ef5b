"""`python -m dclex_gui` is the `dclex` command."""

import sys

from dclex_gui.cli import main

if __name__ == "__main__":
    sys.exit(main())
