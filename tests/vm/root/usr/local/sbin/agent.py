"""The guest's end of the serial port. A message is a line of JSON, then `size` raw bytes."""

import glob
import json
import os
import subprocess
import tempfile
import time
import traceback

import evdev

children = {}
# Starting Python takes seconds here, so the tests' own code runs in this process.
namespace = {"evdev": evdev}


def run(data, command, timeout):
    # A file, because a pipe would wait for whatever the command leaves in the background.
    with tempfile.TemporaryFile(dir="/run") as output:
        status = subprocess.run(
            command, shell=True, input=data, stdout=output, stderr=output, timeout=timeout
        ).returncode
        output.seek(0)
        return status, output.read()


def spawn(_data, command, log):
    with open(log, "wb") as output:
        child = subprocess.Popen(
            command, shell=True, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    children[child.pid] = child
    return child.pid, b""


def poll(_data, pid):
    return children[pid].poll(), b""


def kill(_data, pid, number):
    return children[pid].send_signal(number), b""


def read(_data, path):
    with open(path, "rb") as file:
        return None, file.read()


def write(data, path, mode):
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "wb") as file:
        file.write(data)
    if mode is not None:
        os.chmod(path, mode)
    return None, b""


def execute(data):
    return exec(data, namespace), b""


def evaluate(data):
    return eval(data, namespace), b""


VERBS = {verb.__name__: verb for verb in (run, spawn, poll, kill, read, write, execute, evaluate)}


def answer(request, data):
    try:
        value, data = VERBS[request.pop("verb")](data, **request)
        return json.dumps({"value": value, "size": len(data)}).encode() + b"\n" + data
    except Exception:
        return json.dumps({"error": traceback.format_exc(), "size": 0}).encode() + b"\n"


def main():
    while not (ports := glob.glob("/dev/vport*")):
        time.sleep(0.1)
    port = os.open(ports[0], os.O_RDWR)
    with open(port, "rb") as requests, open(port, "wb", closefd=False) as answers:
        while True:
            line = requests.readline()
            if not line:  # nobody is at the other end yet
                time.sleep(0.05)
                continue
            request = json.loads(line)
            answers.write(answer(request, requests.read(request.pop("size"))))
            answers.flush()


main()
