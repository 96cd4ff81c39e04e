"""Write the scripts as they are served, for ESLint: python -m tests.node.served FOLDER"""

import shutil
import sys
from pathlib import Path

from cards.ui.kit import assets

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, text in assets.scripts().items():
        (folder / f"{name}.js").write_text(text, encoding="utf-8")
