"""`python -m soloplunder`."""

import sys

from soloplunder.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
