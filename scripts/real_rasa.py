"""Run Wayword under Rasa 3.6, which needs Python 3.10 and an environment of its own.

python -m scripts.real_rasa setup    install and train, unless that has been done
python -m scripts.real_rasa serve    the same, then serve Rasa in front of Wayword's NLU and actions
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from assistant.server.http import operator_token

ROOT = Path(__file__).parent.parent
FILES = ROOT / "scripts" / "rasa"
ENVIRONMENT = Path(os.environ.get("WAYWORD_RASA_ENV", ROOT / ".venv-rasa"))
WORK = ROOT / ".rasa"
START_TIMEOUT_S = 300
UV = [sys.executable, "-m", "uv"]
RASA_SETTINGS = {
    "RASA_TELEMETRY_ENABLED": "false",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "PYTHONWARNINGS": "ignore",
    "PYTHONPATH": str(FILES),
}


def install() -> None:
    requirements, stamp = FILES / "requirements.txt", ENVIRONMENT / "requirements.txt"
    if stamp.exists() and stamp.read_bytes() == requirements.read_bytes():
        return
    click.echo(f"Installing Rasa in {ENVIRONMENT} (2.6 GB).", err=True)
    _run(
        [*UV, "venv", "--quiet", "--no-project", "--allow-existing", "--python", _python(), ENVIRONMENT],
        "Found no Python 3.10 and could not get one. Install it, or name it in WAYWORD_RASA_PYTHON.",
    )
    _run(
        [*UV, "pip", "install", "--quiet", "--python", ENVIRONMENT, "--requirements", requirements],
        "Rasa could not be installed; the cause is above.",
    )
    shutil.copyfile(requirements, stamp)


def _python() -> str:
    """A Python 3.10 that runs; else the request that makes uv find or download one."""
    if named := os.environ.get("WAYWORD_RASA_PYTHON"):
        return named
    # pyenv's shims are on PATH but fail for versions that are not selected.
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for found in (shutil.which("python3.10"), *sorted(pyenv.glob("versions/3.10*/bin/python"))):
        if found and subprocess.run([found, "--version"], capture_output=True).returncode == 0:
            return str(found)
    return "3.10"


def train() -> Path:
    """The model for today's config.yml, domain and rules."""
    config, domain, rules = ROOT / "config.yml", ROOT / "data" / "domain", ROOT / "data" / "rules"
    files = [config, FILES / "requirements.txt", *sorted(domain.iterdir()), *sorted(rules.iterdir())]
    name = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
    model = WORK / "models" / f"{name}.tar.gz"
    if not model.exists():
        click.echo("Training Rasa.", err=True)
        shutil.rmtree(model.parent, ignore_errors=True)
        rasa(
            "train",
            "core",
            "-c",
            config,
            "-d",
            domain,
            "-s",
            rules,
            "--out",
            model.parent,
            "--fixed-model-name",
            name,
        )
    return model


def rasa(*arguments: str | Path) -> None:
    WORK.mkdir(exist_ok=True)
    command = [ENVIRONMENT / "bin" / "rasa", *arguments, "--quiet"]
    done = subprocess.run(command, cwd=WORK, env=os.environ | RASA_SETTINGS, capture_output=True, text=True)
    if done.returncode:
        click.echo(done.stdout + done.stderr, err=True)
        raise click.ClickException(f"`rasa {arguments[0]}` failed; the cause is above.")


@contextmanager
def serving_rasa(
    model: Path,
    port: int,
    settings: dict[str, str],
    *,
    endpoints: Path = FILES / "endpoints.yml",
    credentials: Path = FILES / "credentials.yml",
) -> Iterator["subprocess.Popen[bytes]"]:
    """Rasa, once it answers. Its REST channel asks for no token, so it listens on loopback only."""
    command: list[str | Path] = [ENVIRONMENT / "bin" / "rasa", "run", "--quiet", "--model", model]
    command += ["--interface", "127.0.0.1", "--port", str(port)]
    command += ["--endpoints", endpoints, "--credentials", credentials]
    with subprocess.Popen(command, cwd=WORK, env=os.environ | RASA_SETTINGS | settings) as process:
        try:
            _wait_for(process, f"http://127.0.0.1:{port}/")
            yield process
        finally:
            process.terminate()


def _wait_for(process: "subprocess.Popen[bytes]", url: str) -> None:
    deadline = time.monotonic() + START_TIMEOUT_S
    while process.poll() is None and time.monotonic() < deadline:
        try:
            with urllib.request.urlopen(url, timeout=START_TIMEOUT_S) as reply:
                if b"Hello from Rasa" in reply.read():
                    return
        except OSError:
            pass
        time.sleep(0.05)
    raise click.ClickException(f"Rasa did not start at {url}. If the port is taken, choose another.")


def _run(command: Sequence[str | Path], failure: str) -> None:
    if subprocess.run(command).returncode:
        raise click.ClickException(failure)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
def setup() -> None:
    """Install Rasa and train it."""
    install()
    train()


@main.command()
@click.option("--port", default=5005, show_default=True)
@click.option(
    "--credentials",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    default=FILES / "credentials.yml",
    help="Rasa's channels; by default REST and Socket.IO.",
)
def serve(port: int, credentials: Path) -> None:
    """Serve Rasa, and behind it Wayword on WAYWORD_CITY or the demo city."""
    install()
    model = train()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that both servers are stopped
    command = [sys.executable, "-m", "assistant", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wayword:
        try:
            assert wayword.stdout
            if not (greeting := wayword.stdout.readline()):
                raise click.ClickException("Wayword did not start; the cause is above.")
            settings = {"WAYWORD_URL": greeting.split()[-1], "WAYWORD_TOKEN": operator_token()}
            with serving_rasa(model, port, settings, credentials=credentials) as process:
                click.echo(f"Rasa is serving Wayword at http://127.0.0.1:{port}/webhooks/rest/webhook")
                process.wait()
        finally:
            wayword.terminate()


if __name__ == "__main__":
    main()
