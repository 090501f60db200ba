"""Usage: set-flags.py INPUT FLAGS OUTPUT. Copies an ELF32 file with other e_flags."""

import struct
import sys
from pathlib import Path

image = bytearray(Path(sys.argv[1]).read_bytes())
struct.pack_into("<I", image, 36, int(sys.argv[2], 0))
Path(sys.argv[3]).write_bytes(image)
