"""Where the bundle's programs start."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A spawned process starts this same program, and must be turned to its work before arguments are read.
    multiprocessing.freeze_support()

    from dclex_gui.cli import main

    sys.exit(main())
