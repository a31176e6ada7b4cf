import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
HARBOUR = Path(__file__).parent / "game" / "schema.yaml"
EVERYTHING = ROOT / "tests/codegen/everything"


def troupe(*arguments, **options):
    command = [sys.executable, ROOT / "codegen/troupe", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)
