"""status.py STATUS COMMAND...: fails unless the command exits with STATUS.

The command's standard error joins its output.
"""

import subprocess
import sys

status = subprocess.run(sys.argv[2:], stderr=subprocess.STDOUT).returncode
if status != int(sys.argv[1]):
    sys.exit(f"exit status {status}, expected {sys.argv[1]}")
