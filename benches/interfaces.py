#!/usr/bin/env python3
"""Times each feature through the API, the pages and the command line, on a soup and on one with ten
times the cells. A ratio well above ten means that it grows faster than its job.

usage: interfaces.py [BINARY]
"""
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

BINARY = Path(sys.argv[1] if sys.argv[1:] else "target/release/lifeboard").resolve()
SIDES = (316, 1000)
VIEWPORT = {"x": 0, "y": 0, "width": 300, "height": 300}


def soup(side: int, seed: int) -> str:
    bits, letters = random.Random(seed), str.maketrans("01", "bo")
    return f"x = {side}, y = {side}\n" + "$".join(f"{bits.getrandbits(side):0{side}b}".translate(letters) for _ in range(side)) + "!"


def post(call: str, **fields) -> dict:
    reply = urlopen(f"{origin}/api/{call}", json.dumps(fields).encode())
    return json.load(reply) if "json" in reply.headers["Content-Type"] else {"file": reply.read()}


def played(pattern: str) -> str:
    """The key of a pattern that a player has taken to generation 1,000."""
    key = post("generations", pattern=pattern)["key"]
    for start in (936, 968):
        post("generations", key=key, count=32, viewport=VIEWPORT, **{"from": start})
    return key


def saved(pattern: str) -> str:
    return f"{origin}/patterns/" + post("patterns", name="Soup", pattern=pattern)["id"]


def written(pattern: str) -> Path:
    (folder / "soup.rle").write_text(pattern)
    return folder / "soup.rle"


def compare(name: str, job, prepare=lambda pattern: pattern) -> None:
    def milliseconds(side: int) -> float:
        # A new soup each time, so that no cache has seen it.
        given = prepare(soup(side, next(seeds)))
        started = time.perf_counter()
        job(given)
        return 1000 * (time.perf_counter() - started)

    small, large = (min(milliseconds(side) for _ in range(3)) for side in SIDES)
    print(f"{name:28} {small:7.1f} ms {large:7.1f} ms {large / small:5.1f}x", flush=True)


def frames(key: str, start: int, **fields) -> dict:
    return post("generations", key=key, **{"from": start, "viewport": VIEWPORT} | fields)


seeds = iter(range(10**6))
with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    server = subprocess.Popen([BINARY], cwd=folder, env={"PORT": "0", "LOG_LEVEL": "warn"}, stdout=subprocess.PIPE, text=True)
    try:
        origin = server.stdout.readline().split()[-1]
        compare("API: open a file", lambda pattern: urlopen(f"{origin}/api/imports", pattern.encode()).read())
        compare("API: the next 32 frames", lambda key: frames(key, 1000, count=32), played)
        compare("API: Back", lambda key: frames(key, 950), played)
        compare("API: zoom out", lambda key: frames(key, 950, viewport=VIEWPORT | {"scale": 2}), played)
        compare("API: an edit", lambda key: frames(key, 951, edits=[{"at": 950, "alive": True, "cells": [[5, 5]]}]), played)
        compare("API: analysis", lambda pattern: post("analysis", pattern=pattern))
        compare("API: save", saved)
        compare("page: a saved pattern", lambda url: urlopen(url).read(), saved)
        for kind in ("rle", "cells", "mc", "svg", "png", "gif"):
            compare(f"API: download .{kind}", lambda pattern: post("downloads", pattern=pattern, format=kind))
            compare(f"page: download .{kind}", lambda url: urlopen(f"{url}.{kind}").read(), saved)
            command = [BINARY, "run", "--output", folder / f"out.{kind}"]
            compare(f"command: write .{kind}", lambda path: subprocess.check_output([*command, path]), written)
        compare("command: identify", lambda path: subprocess.check_output([BINARY, "identify", path]), written)
    finally:
        server.terminate()
