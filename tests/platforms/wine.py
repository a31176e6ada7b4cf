"""Runs Windows programs under wine, in a prefix and on an X server of their own."""

import contextlib
import os
import subprocess
import time

PATIENCE = 120
PLAYER = "Игрок"


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def on_drive(path):
    """The path as a Windows user would type it."""
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, prefix, display):
        self.display = display
        self.app_data = prefix / "drive_c/users" / PLAYER / "AppData/Roaming"
        self.env = {
            **{key: value for key, value in os.environ.items() if key not in ("WAYLAND_DISPLAY", "APPDATA")},
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "TROUPE_SOUND_DRIVER": "null",
            "USER": PLAYER,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "WINEPREFIX": str(prefix),
        }

    def start(self, *words, env=None, **options):
        return subprocess.Popen(["wine", *map(str, words)], env={**self.env, **(env or {})}, **options)

    def run(self, *words, status=0, env=None, input=b"", **options):
        """Gives the finished process. Its output is decoded, with line endings left as they are."""
        command, env = ["wine", *map(str, words)], {**self.env, **(env or {})}
        done = subprocess.run(command, env=env, input=input, capture_output=True, timeout=PATIENCE, **options)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self.env, text=True, timeout=PATIENCE).strip()


@contextlib.contextmanager
def booted(prefix):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        wine = Wine(prefix, ":" + server.stdout.readline().strip())
        quietly = {
            "env": wine.env,
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        try:
            # It stays up between programs, and its services hold none of their pipes.
            subprocess.run(["wineserver", "--persistent"], check=True, **quietly)
            subprocess.run(["wine", "wineboot"], check=True, **quietly)
            yield wine
        finally:
            subprocess.run(["wineserver", "--kill"], **quietly)
            server.terminate()
