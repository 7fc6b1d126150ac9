import sys
import time
from pathlib import Path

from chapas_validate.cli import main

# A later --out, the user's own, outranks this one.
sys.exit(main(["bench", f"--out={Path(__file__).parent / 'results' / time.strftime('%Y%m%d-%H%M%S')}", *sys.argv[1:]]))
