"""Each drill asserts what must hold and prints what it measured. Run them with .ci/drills [NAME...]."""
import http.client
import json
import random
import re
import resource
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from rig import BINARY, MYSQL_BIN, SCRATCH, MySql, Site, fresh_sqlite, wait_until

GLIDER = {"name": "Glider", "pattern": "bo$2bo$3o!"}
MEMORY_CAP_MB = 2048


def soup(side: int, rule: str = "B3/S23") -> str:
    bits, letters = random.Random(1), str.maketrans("01", "bo")
    rows = (f"{bits.getrandbits(side):0{side}b}".translate(letters) for _ in range(side))
    return f"x = {side}, y = {side}, rule = {rule}\n" + "$".join(rows) + "!"


BATCH = {"pattern": soup(38, "B3/S23:P38,38"), "count": 32}


def killed_among_writers() -> None:
    def write(site: Site) -> list[str]:
        ids = []
        try:
            while len(ids) < 5000:
                ids.append(site.request("/api/patterns", GLIDER)["id"])
        except (OSError, http.client.HTTPException):
            pass
        return ids

    for database in (fresh_sqlite(), mysql.fresh()):
        with ThreadPoolExecutor(64) as pool, Site(database) as site:
            writers = [pool.submit(write, site) for _ in range(64)]
            time.sleep(3)
        acknowledged = [id for writer in writers for id in writer.result()]
        with Site(database) as site:
            lost = sum(site.request(f"/api/patterns/{id}").status != 200 for id in acknowledged)
        print(f"{database.split(':')[0]}: {len(acknowledged)} saves acknowledged in 3 s, {lost} lost")
        assert acknowledged and not lost


def mysql_goes_away() -> None:
    with Site(mysql.fresh()) as site:
        kept = site.request("/api/patterns", GLIDER)["id"]
        mysql.stop()
        started = time.monotonic()
        refusal = site.request("/api/patterns", GLIDER)
        print(f"a save got {refusal.status} after {time.monotonic() - started:.1f} s: {refusal['detail']}")
        assert refusal.status == 503 and site.request("/healthz").status == 503
        games = [site.request(path) for path in ("/", "/random?seed=1", "/gosper-glider-gun", "/patterns/glider")]
        assert all(reply.status == 200 for reply in [*games, site.request("/api/generations", BATCH)])
        mysql.start()
        print(f"saves worked {wait_until(lambda: site.request('/api/patterns', GLIDER).status == 201):.1f} s after its return")
        assert site.request(f"/api/patterns/{kept}").status == 200


def two_processes() -> None:
    database, account = mysql.fresh(), {"email": "admin@example.org", "password": "a long password"}
    starting = [Site(database), Site(database)]
    with starting[0] as one, starting[1] as two:
        command = [BINARY, "create-admin-user", "--name", "Admin", "--email", account["email"]]
        subprocess.run(command, env=one.settings, input=account["password"].encode(), check=True, capture_output=True)
        cookie = one.request("/login", form=account).headers["Set-Cookie"].split(";")[0]
        id = two.request("/api/patterns", {"name": "Large", "pattern": soup(1200), "public": True}, cookie=cookie)["id"]
        assert id in one.request("/patterns?section=yours", cookie=cookie).text
        pattern = two.request(f"/api/patterns/{id}")["pattern"]
        key, uploads = one.request("/api/generations", {"pattern": pattern})["key"], 1
        for turn, site in enumerate([two, one] * 5):
            reply = site.request("/api/generations", {"key": key, "from": 2 + turn})
            if reply.status == 409:
                reply, uploads = site.request("/api/generations", {"pattern": pattern, "from": 2 + turn}), uploads + 1
            assert reply["frames"][0]["generation"] == str(2 + turn)
        print(f"11 requests in turn for a pattern of {len(pattern) / 1e6:.1f} MB took {uploads} uploads")
        assert uploads == 2


def overload() -> None:
    heaviest = [
        ("/api/generations", {"pattern": soup(200, "B2/S"), "from": 10**15}),
        ("/api/generations", {"pattern": soup(64, "B2/S:T16384,16384"), "from": 10**15}),
        ("/api/generations", {"pattern": soup(4000), "from": 10**15}),
        ("/api/downloads", {"pattern": soup(2000), "format": "gif"}),
        ("/api/analysis", {"pattern": soup(400, "B2/S")}),
    ]
    script = SCRATCH / "batch.lua"
    # A player at full speed asks about twice a second. The spread keeps them from all asking at once.
    script.write_text(f'wrk.method = "POST"\nwrk.body = [[{json.dumps(BATCH)}]]\nfunction delay() return math.random(100, 900) end\n')
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, 4096))

    def press(site: Site, index: int) -> list[int | str]:
        outcomes = []
        while time.monotonic() < deadline:
            try:
                reply = site.request(*heaviest[index % len(heaviest)])
                assert reply.status != 503 or reply.headers["Retry-After"]
                outcomes.append(reply.status)
            except OSError:
                outcomes.append("closed while uploading")
            time.sleep(0.5)
        return outcomes

    with Site(fresh_sqlite()) as site, ThreadPoolExecutor(20) as pool:
        deadline = time.monotonic() + 40
        heavy = [pool.submit(press, site, index) for index in range(20)]
        command = ["wrk", "-t1", "-c1000", "-d40s", "--latency", "-s", script, f"http://127.0.0.1:{site.port}/api/generations"]
        report = subprocess.check_output(command, text=True)
        outcomes = Counter(outcome for job in heavy for outcome in job.result())
        number, unit = re.search(r"99%\s+([\d.]+)(\w+)", report).groups()
        slowest = float(number) * {"us": 0.001, "ms": 1, "s": 1000}[unit]
        batches = re.search(r"(\d+) requests", report)[1]
        print(f"{batches} batches, 99% within {slowest:.0f} ms; heavy jobs {dict(outcomes)}; peak {site.peak_megabytes()} MB")
        assert "Non-2xx" not in report and "Socket errors" not in report, report
        assert slowest < 100 and outcomes[503] and site.peak_megabytes() < MEMORY_CAP_MB


def backup_and_restore() -> None:
    def copy_sqlite(url: str) -> str:
        copy = fresh_sqlite()
        subprocess.run(["sqlite3", url.removeprefix("sqlite:"), f".backup {copy.removeprefix('sqlite:')}"], check=True)
        return copy

    def copy_mysql(url: str) -> str:
        options = ["--single-transaction", "--hex-blob", "--no-tablespaces", "--max-allowed-packet=64M"]
        copy = mysql.fresh()
        mysql.sql(subprocess.check_output([MYSQL_BIN / "mysqldump", *mysql.root, *options, url.rsplit("/", 1)[1]], text=True), copy)
        return copy

    for database, copy in ((fresh_sqlite(), copy_sqlite), (mysql.fresh(), copy_mysql)):
        with Site(database) as site:
            path = "/api/patterns/" + site.request("/api/patterns", {"name": "Ünï 🦀", "pattern": soup(500)})["id"]
            with Site(copy(database)) as restored:
                assert restored.request(path).status == 200 and restored.request(path).text == site.request(path).text
        print(f"{database.split(':')[0]}: a copy taken while serving is whole")


def packet_limit() -> None:
    mysql.sql("SET GLOBAL max_allowed_packet = 1048576")
    with Site(mysql.fresh()) as site:
        refusal = site.request("/api/patterns", {"name": "Large", "pattern": soup(3000)})
        print(refusal.status, refusal["detail"])
        assert refusal.status == 413 and "max_allowed_packet" in refusal["detail"]
    mysql.sql("SET GLOBAL max_allowed_packet = DEFAULT")


def large_library() -> None:
    def rows(first: int) -> str:
        row = "('id{0}', 'user:x', 'Pattern {0}', 'pattern {0}', '{1}', 'B3/S23', '5', 1, '', 0, {0}, X'{2}')"
        return ",".join(row.format(n, ["", "oscillator", "spaceship"][n % 3], "00" * 300) for n in range(first, first + 1000))

    inserts = "".join(f"INSERT INTO patterns VALUES {rows(first)};\n" for first in range(0, 100_000, 1000))
    for database in (fresh_sqlite(), mysql.fresh()):
        with Site(database) as site:
            if database.startswith("mysql"):
                mysql.sql(inserts, database)
            else:
                subprocess.run(["sqlite3", database.removeprefix("sqlite:")], input=inserts.encode(), check=True)

            def milliseconds(query: str) -> float:
                started = time.monotonic()
                assert site.request(f"/patterns?{query}").status == 200
                return 1000 * (time.monotonic() - started)

            queries = ["", "kind=oscillator", "q=pattern+77", "q=nothing", "section=gallery&page=4000"]
            medians = (f"?{query} {statistics.median(milliseconds(query) for _ in range(9)):.0f} ms" for query in queries)
            print(f"{database.split(':')[0]}, 100,000 patterns:", ", ".join(medians))


def stalled_reader() -> None:
    def download(site: Site, pauses: list[int]) -> str:
        connection = http.client.HTTPConnection("127.0.0.1", site.port)
        viewport = {"x": 0, "y": 0, "width": 4096, "height": 4096}
        connection.request("POST", "/api/generations", json.dumps({"pattern": "3o!", "count": 4, "viewport": viewport}))
        reply = connection.getresponse()
        try:
            for seconds in pauses:
                time.sleep(seconds)
                reply.read(250_000)
            reply.read()
        except ConnectionResetError:
            return "dropped"
        return "served"

    with Site(fresh_sqlite()) as site, ThreadPoolExecutor() as pool:
        stalled, slow = pool.map(lambda pauses: download(site, pauses), [[45], [5] * 9])
    assert (stalled, slow) == ("dropped", "served"), (stalled, slow)
    print(f"over 45 s, a client that reads nothing is {stalled}, and one that reads 50 KB a second is {slow}")


DRILLS = [killed_among_writers, mysql_goes_away, two_processes, backup_and_restore, packet_limit, large_library,
          stalled_reader, overload]
chosen = [{drill.__name__: drill for drill in DRILLS}[name] for name in sys.argv[4:]] or DRILLS
mysql = MySql()
try:
    for drill in chosen:
        print(f"\n== {drill.__name__}", flush=True)
        drill()
finally:
    mysql.stop()
