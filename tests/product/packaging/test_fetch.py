"""Fetching a pinned library, from a server on loopback that stands for its upstream."""

import hashlib
import io
import json
import subprocess
import sys
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from consumer import ROOT

LIBRARIES = ROOT / "cmake/libraries"
USED = {"LICENSE": b"Do as you like.\n", "src/deep/tiny.c": b"int tiny;\n"}
LISTING = "".join(f"{hashlib.sha256(content).hexdigest()}  {path}\n" for path, content in USED.items())


def write_archive(file, files, top="tiny-1.0"):
    file.parent.mkdir(exist_ok=True)
    with tarfile.open(file, "w:" + file.suffix[1:]) as archive:
        for path, content in files.items():
            member = tarfile.TarInfo(f"{top}/{path}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))


@pytest.fixture
def upstream(tmp_path):
    """Where the archive is served from. It is not there yet."""
    served = tmp_path / "served"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        pin = {
            "version": "1.0",
            "notice": "LICENSE",
            "debian": "bookworm/libtiny",
            "upstream": f"http://127.0.0.1:{server.server_port}/v1.0.tar.gz",
            "files": ["src/*.c"],
            "sha256": hashlib.sha256(LISTING.encode()).hexdigest(),
        }
        (tmp_path / "manifest.json").write_text(json.dumps({"tiny": pin}))
        yield served / "v1.0.tar.gz"
        server.shutdown()


def fetch(tmp_path, **settings):
    """With no PATH, there is no apt."""
    command = [sys.executable, LIBRARIES / "fetch.py", "--manifest", tmp_path / "manifest.json", "tiny"]
    env = {"PATH": "", "XDG_CACHE_HOME": str(tmp_path / "my cäche"), **settings}
    return subprocess.run(command, env=env, capture_output=True, text=True)


def files_of(done):
    assert done.returncode == 0, done.stderr
    folder = Path(done.stdout.strip())
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_only_the_used_files_are_kept_and_only_one_fetch_is_needed(tmp_path, upstream):
    write_archive(upstream, {**USED, "docs/manual.html": b"", "../outside.txt": b""})
    with ThreadPoolExecutor() as pool:
        assert [files_of(done) for done in pool.map(fetch, [tmp_path] * 3)] == [USED] * 3
    upstream.unlink()
    assert files_of(fetch(tmp_path)) == USED
    assert len(list(tmp_path.glob("my cäche/troupe/libraries/*"))) == 1


def test_a_folder_of_archives_serves_offline_however_they_were_packed(tmp_path, upstream):
    write_archive(tmp_path / "archives/libtiny_0.9.orig.tar.gz", {**USED, "src/deep/tiny.c": b"int old;\n"})
    write_archive(tmp_path / "archives/libtiny_1.0+dfsg.orig.tar.xz", USED, top="repacked")
    assert files_of(fetch(tmp_path, TROUPE_ARCHIVES=str(tmp_path / "archives"))) == USED


def cut(file):
    write_archive(file, USED)
    file.write_bytes(file.read_bytes()[:60])


@pytest.mark.parametrize(
    ("serve", "cause"),
    [
        (lambda file: None, "not found"),
        (cut, "cut short"),
        (lambda file: write_archive(file, {**USED, "src/extra.c": b""}), "does not hold the pinned files"),
    ],
)
def test_a_failure_names_the_library_the_cause_and_what_to_do_and_leaves_nothing(tmp_path, upstream, serve, cause):
    serve(upstream)
    done = fetch(tmp_path)
    assert done.returncode == 1
    assert all(words in done.stderr for words in ("tiny 1.0", cause, "v1.0.tar.gz in a folder", "TROUPE_ARCHIVES"))
    assert not list(tmp_path.glob("my cäche/troupe/libraries/*"))


def test_each_library_of_the_manifest_has_a_recipe_and_a_stable_source():
    for name, pin in json.loads((LIBRARIES / "manifest.json").read_text()).items():
        assert (LIBRARIES / f"{name}.cmake").is_file()
        assert pin["debian"].split("/")[0] in ("bookworm", "trixie")
        assert pin["upstream"].startswith("https://") and len(pin["sha256"]) == 64
