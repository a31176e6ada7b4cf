"""list_symbols.py NM PROGRAM OUTPUT: writes C that defines, as one byte, each name that the program exports."""

import re
import subprocess
import sys
from pathlib import Path

# A name with a version is the system's, and does not match.
_EXPORT = re.compile(r"^\w+ \w (\w+)$", re.MULTILINE)
_OF_EVERY_MODULE = {"main", "_start", "_init", "_fini", "_end", "_edata", "__bss_start", "__dso_handle"}

if __name__ == "__main__":
    nm, program, output = sys.argv[1:]
    listing = subprocess.run([nm, "--dynamic", "--defined-only", program], check=True, stdout=subprocess.PIPE).stdout
    names = sorted(set(_EXPORT.findall(listing.decode())) - _OF_EVERY_MODULE)
    Path(output).write_text("".join(f"char {name} = 0;\n" for name in names))
