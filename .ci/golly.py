"""Compares random rules of every family with bgolly, cell by cell, through both formats that we write.

usage: golly.py BINARY PATTERNS_FOLDER
"""
import html
import json
import random
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

binary, patterns = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
LETTERS = ["", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz", "ceaiknjqry", "ceaikn", "ce", ""]
FAMILIES = [(8, "", False), (6, "H", False), (4, "V", False), (8, "", True)]
chance = random.Random(1)


def random_rule(most: int, suffix: str, has_letters: bool) -> str:
    def half(least: int) -> str:
        counts = (count for count in range(least, most + 1) if chance.random() < 0.4)
        return "".join(str(n) + "".join(c for c in LETTERS[n] if has_letters and chance.random() < 0.5) for n in counts)

    return f"B{half(1)}/S{half(0)}{suffix}"


def ours(path: Path, generations: int, output: Path | str) -> str:
    return subprocess.check_output([binary, "run", path, "-g", str(generations), "-o", output], text=True)


def cells(rle: str) -> str:
    return re.sub(r"^#.*\n| Gen=\d+", "", rle, flags=re.M) + "".join(re.findall(r"Pos=\S+", rle) if ":" not in rle else [])


def compare_rules(folder: Path) -> int:
    cases = [(family, board) for family in FAMILIES for board in ("", "", ":P50,33", ":T49,30") for _ in range(6)]
    for family, board in cases:
        rule, generations = random_rule(*family) + board, chance.randrange(1, 70)
        rows = "$".join("".join(chance.choice("bo") for _ in range(20)) for _ in range(20))
        position = "" if board else f"#CXRLE Pos={chance.randrange(-99, 99)},{chance.randrange(-99, 99)}\n"
        (folder / "soup.rle").write_text(f"{position}x = 20, y = 20, rule = {rule}\n{rows}!")
        for written in (folder / "ours.rle", folder / "ours.mc"):
            ours(folder / "soup.rle", 0, written)
            # Macrocell is the one format in which bgolly writes a position.
            command = ["bgolly", "-a", "HashLife", "-i", "1", "-m", str(generations), "-o", folder / "theirs.mc", written]
            subprocess.run(command, check=True, capture_output=True)
            assert cells(ours(folder / "theirs.mc", 0, "-")) == cells(ours(written, generations, "-")), (rule, written.name)
    return len(cases)


def compare_gun_page(folder: Path) -> None:
    settings = {"PORT": "0", "LOG_LEVEL": "error"}
    with subprocess.Popen([binary], cwd=folder, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            origin = server.stdout.readline().split()[-1]
            page = urllib.request.urlopen(f"{origin}/gosper-glider-gun").read().decode()
            pattern = html.unescape(re.search('name="pattern" value="([^"]*)', page)[1])
            expected = [line.split("\t")[1] for line in (patterns / "gun-38x38.tsv").read_text().splitlines()[1:]]
            request = json.dumps({"pattern": pattern, "from": 0, "count": len(expected)}).encode()
            frames = json.load(urllib.request.urlopen(f"{origin}/api/generations", request))["frames"]
        finally:
            server.terminate()
    assert pattern == cells(ours(patterns / "gun-38x38.rle", 0, "-"))
    assert [frame["population"] for frame in frames] == expected


with tempfile.TemporaryDirectory() as scratch:
    print(f"{compare_rules(Path(scratch))} random rules agree with bgolly")
    compare_gun_page(Path(scratch))
    print("The gun page has Golly's populations")
