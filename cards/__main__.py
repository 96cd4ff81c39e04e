import sys

from cards.cli import main

sys.exit(main())
