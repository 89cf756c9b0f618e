"""The servers and the client that the drills use, all on loopback."""
import http.client
import json
import os
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlencode

BINARY, MYSQL_BIN, SCRATCH = (Path(argument).resolve() for argument in sys.argv[1:4])


def wait_until(condition, seconds: float = 60) -> float:
    started = time.monotonic()
    while not condition():
        assert time.monotonic() - started < seconds, "gave up waiting"
        time.sleep(0.1)
    return time.monotonic() - started


class MySql:
    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.data, self.password = SCRATCH / "mysql", secrets.token_hex(8)
        self.server = [MYSQL_BIN / "mysqld", "--no-defaults", f"--user={os.getuid()}", f"--datadir={self.data}",
                       f"--log-error={self.data}.log"]
        self.root = ["--no-defaults", "-uroot", f"--socket={self.data}.sock"]
        subprocess.run([*self.server, "--initialize-insecure"], check=True)
        self.start()
        self.sql(f"CREATE USER drills IDENTIFIED BY '{self.password}'; GRANT ALL ON *.* TO drills")

    def start(self) -> None:
        network = ["--bind-address=127.0.0.1", f"--port={self.port}", f"--socket={self.data}.sock", "--mysqlx=OFF"]
        self.process = subprocess.Popen([*self.server, *network, f"--pid-file={self.data}.pid"])
        wait_until(lambda: subprocess.run([MYSQL_BIN / "mysqladmin", *self.root, "ping"], capture_output=True).returncode == 0)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def sql(self, statements: str, url: str = "") -> None:
        database = [url.rsplit("/", 1)[1]] if url else []
        subprocess.run([MYSQL_BIN / "mysql", *self.root, *database], input=statements.encode(), check=True)

    def fresh(self) -> str:
        name = f"drill_{secrets.token_hex(4)}"
        self.sql(f"CREATE DATABASE {name}")
        return f"mysql://drills:{self.password}@127.0.0.1:{self.port}/{name}"


def fresh_sqlite() -> str:
    return f"sqlite:{SCRATCH}/{secrets.token_hex(4)}.db"


class Site:
    def __init__(self, database: str) -> None:
        self.settings = {"DATABASE_URL": database, "PORT": "0", "WRITES_PER_MINUTE": "0"}
        self.process = subprocess.Popen([BINARY], env=self.settings, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def __enter__(self) -> "Site":
        self.port = int(self.process.stdout.readline().rsplit(b":", 1)[1])
        return self

    def __exit__(self, *_) -> None:
        self.process.kill()
        self.process.wait()

    def request(self, path: str, body: dict | None = None, form: dict | None = None, cookie: str = "") -> "Reply":
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)
        content = urlencode(form) if form else body and json.dumps(body)
        headers = {"Cookie": cookie} | ({"Content-Type": "application/x-www-form-urlencoded"} if form else {})
        connection.request("POST" if content else "GET", path, content, headers)
        return Reply(connection.getresponse())

    def peak_megabytes(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) // 1024


class Reply:
    def __init__(self, response: http.client.HTTPResponse) -> None:
        self.status, self.headers, self.text = response.status, response.headers, response.read().decode(errors="replace")

    def __getitem__(self, name: str):
        return json.loads(self.text)[name]
