"""Checks the Dockerfile, the compose file and deploy/up.sh without a Docker engine.

usage: deployment.py MYSQL_URL SCRATCH_FOLDER MYSQL_CLIENT
Leaves the binary that the Dockerfile's command builds in target/release.
"""
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

mysql, scratch, mysql_client = urlsplit(sys.argv[1]), Path(sys.argv[2]), sys.argv[3]
clean = {"PATH": os.environ["PATH"]}
dockerfile = Path("Dockerfile").read_text()
build_stage, image = dockerfile.split("AS build\n")[1].split("\nFROM ")


def compose(*files: str, **settings: str) -> dict:
    flags = [flag for file in ("docker-compose.yml", *files) for flag in ("--file", file)]
    command = ["docker-compose", "--env-file", os.devnull, *flags, "config", "--format", "json"]
    return json.loads(subprocess.check_output(command, env=clean | settings))["services"]


def check_compose() -> None:
    app, database = compose()["app"], compose()["mysql"]
    assert "\nENV HOST=0.0.0.0\n" in image and "\nUSER lifeboard\n" in image
    assert [(port["published"], port["target"]) for port in app["ports"]] == [("8080", 8080)]
    assert compose(HOST_PORT="81")["app"]["ports"][0]["published"] == "81"
    assert "env_file" not in app and app["depends_on"]["mysql"]["condition"] == "service_healthy"
    account = "{MYSQL_USER}:{MYSQL_PASSWORD}".format(**database["environment"])
    assert app["environment"]["DATABASE_URL"] == f"mysql://{account}@mysql:3306/ecp"
    assert database["environment"]["MYSQL_DATABASE"] == "ecp" and "ports" not in database
    assert database["volumes"][0]["type"] == "volume" and "--max-allowed-packet=64M" in database["command"]
    assert compose("deploy/local.compose.yml")["app"]["build"]["target"] == "development"


def build_from_copied_files() -> None:
    context = scratch / "image"
    context.mkdir()
    for *sources, destination in (line.split() for line in re.findall("^COPY (.*)", build_stage, re.M)):
        for source in sources:
            (shutil.copytree if Path(source).is_dir() else shutil.copy)(source, context / destination)
    command = re.search("^RUN (.*)", build_stage, re.M)[1]
    target = {"CARGO_TARGET_DIR": str(Path("target").resolve())}
    subprocess.run(command, shell=True, check=True, cwd=context, env=os.environ | target)


def start_with_the_composed_environment() -> None:
    settings = {name: value for name, value in compose()["app"]["environment"].items() if value is not None}
    url = urlsplit(settings["DATABASE_URL"])
    setup = f"CREATE DATABASE ecp; CREATE USER {url.username} IDENTIFIED BY '{url.password}'; GRANT ALL ON ecp.* TO {url.username}"
    subprocess.run([mysql_client, "--no-defaults", "-uroot", f"--socket={scratch}/mysql-8.4.sock", "-e", setup], check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    settings |= {"PORT": port, "DATABASE_URL": url.geturl().replace("mysql:3306", f"{mysql.hostname}:{mysql.port}")}
    binary = Path("target/release/lifeboard").resolve()
    with subprocess.Popen([binary], cwd=scratch, env=settings, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            health_check = re.search("^HEALTHCHECK .* CMD (.*)", image, re.M)[1]
            subprocess.run(health_check, shell=True, check=True, env=clean | settings)
        finally:
            server.terminate()
    assert server.returncode == 0


def check_up_script() -> None:
    site = scratch / "My Site"
    shutil.copytree("deploy", site / "deploy")
    docker = site / "docker"
    docker.write_text('#!/bin/sh\necho "docker $* port=$HOST_PORT auth=$BASIC_AUTH_ENABLED"\n')
    docker.chmod(0o755)

    def up(**settings: str) -> str:
        environment = {"PATH": f"{site}:{clean['PATH']}"} | settings
        return subprocess.check_output(shlex.quote(str(site / "deploy/up.sh")), shell=True, env=environment, text=True)

    first, second = up(), up()
    password = (site / ".env").read_text().split("=")[1].strip()
    assert len(password) == 32 and password in first and password not in second
    assert "--project-name mysite up --build --detach --wait port=80 auth=true" in second and "embedded boards" in second
    opened = up(PROJECT_NAME="other", HOST_PORT="81", BASIC_AUTH_ENABLED="false")
    assert "--project-name other" in opened and "port=81 auth=false" in opened and "is on" not in opened


for check in (check_compose, build_from_copied_files, start_with_the_composed_environment, check_up_script):
    check()
    print(f"{check.__name__}: ok", flush=True)
