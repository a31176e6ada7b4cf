"""embed_bytes.py INPUT NAME OUTPUT: writes a file as the C constants NAME_bytes and NAME_size.

It is one string literal, which compiles many times faster than a list of numbers.
"""

import sys
from pathlib import Path

ROW = 64
ESCAPES = [f"\\{byte:o}" for byte in range(256)]


def main(source: str, name: str, output: str) -> None:
    data = Path(source).read_bytes()
    rows = ("".join(ESCAPES[byte] for byte in data[start : start + ROW]) for start in range(0, len(data), ROW))
    literal = "\n".join(f'"{row}"' for row in rows)
    Path(output).parent.mkdir(parents=True, exist_ok=True)
    Path(output).write_text(
        "// Written by the build. Do not edit.\n#include <stddef.h>\n"
        f"const size_t {name}_size = {len(data)};\n"
        f'const unsigned char {name}_bytes[] = ""\n{literal};\n'
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
