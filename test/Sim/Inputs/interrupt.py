"""Sends SIGINT to the simulator once the program has printed a line."""

import signal
import subprocess
import sys
import time

with subprocess.Popen(
    ["r0-sim", "--stats=-", *sys.argv[1:]],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    stderr=subprocess.STDOUT,
    text=True,
) as simulator:
    simulator.stdout.readline()
    # Any moment must do; this one is most likely in the program's loop or read.
    time.sleep(0.2)
    simulator.send_signal(signal.SIGINT)
    print(simulator.stdout.read())
print("died of", signal.Signals(-simulator.returncode).name)
