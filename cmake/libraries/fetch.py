"""Brings the sources that the manifest pins into the user's cache, and prints each one's folder on a line."""

import argparse
import fnmatch
import hashlib
import http.client
import json
import lzma
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

DEBIAN_SUITES = {"bookworm", "trixie", "forky", "sid", "oldstable", "stable", "testing", "unstable"}
PATIENCE_SECONDS = 30


class Unavailable(Exception):
    """Why one place did not give a library."""


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    suite: str
    source_package: str
    upstream: str
    patterns: list[str]
    sha256: str

    @property
    def folder(self) -> Path:
        cache = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
        return Path(cache, "troupe/libraries", f"{self.name}-{self.version}-{self.sha256[:12]}").absolute()


def read_library(manifest: Path, name: str) -> Library:
    entry = json.loads(manifest.read_text(encoding="utf-8"))[name]
    suite, source_package = entry["debian"].split("/")
    patterns = [entry["notice"], *entry["files"]]
    return Library(name, entry["version"], suite, source_package, entry["upstream"], patterns, entry["sha256"])


def used_files(library: Library, archive: Path) -> dict[str, bytes]:
    """The files that the manifest names, by their paths under the archive's one folder."""
    files = {}
    try:
        with tarfile.open(archive) as members:
            for member in members:
                path = "/".join(PurePosixPath(member.name).parts[1:])
                is_used = member.isfile() and any(fnmatch.fnmatchcase(path, used) for used in library.patterns)
                if is_used and (content := members.extractfile(member)):
                    files[path] = content.read()
    except (tarfile.TarError, EOFError, OSError, lzma.LZMAError, zlib.error) as error:
        raise Unavailable(f"{archive.name} is cut short, or is no tar archive") from error
    return files


def digest_of(files: dict[str, bytes]) -> str:
    """Debian repacks some archives, so the hash is of the files: of what sha256sum lists for them, in order."""
    listing = "".join(f"{hashlib.sha256(files[path]).hexdigest()}  {path}\n" for path in sorted(files))
    return hashlib.sha256(listing.encode(errors="surrogateescape")).hexdigest()


def unpack(library: Library, archive: Path) -> None:
    files = used_files(library, archive)
    if (digest := digest_of(files)) != library.sha256:
        raise Unavailable(f"{archive.name} does not hold the pinned files: their hash is {digest}")
    library.folder.parent.mkdir(parents=True, exist_ok=True)
    # The folder appears whole or not at all, whoever else is fetching it.
    with tempfile.TemporaryDirectory(dir=library.folder.parent) as scratch:
        draft = Path(scratch, "draft")
        for path, content in files.items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(content)
        try:
            draft.rename(library.folder)
        except OSError:
            if not library.folder.is_dir():
                raise


class Places:
    """Where archives come from. Each method gives those that may hold the library."""

    def __init__(self, archives: Path | None, scratch: Path) -> None:
        self.archives = archives
        self.scratch = scratch
        self.apt_faults: dict[str, str] = {}

    def in_order(self) -> Iterator[tuple[str, Callable[[Library], list[Path]]]]:
        if self.archives:
            yield str(self.archives), self.from_folder
        if shutil.which("apt-get"):
            yield "apt", self.from_apt
        yield "upstream", self.from_upstream

    def from_folder(self, library: Library) -> list[Path]:
        hints = (library.name, library.source_package, PurePosixPath(library.upstream).name)
        files = sorted(self.archives.glob("*.t*")) if self.archives else []
        return [file for file in files if any(hint in file.name.lower() for hint in hints)]

    def from_apt(self, library: Library) -> list[Path]:
        home = self.scratch / library.suite
        if library.suite not in self.apt_faults:
            self.apt_faults[library.suite] = ""
            try:
                prepare_apt(home, library.suite)
            except Unavailable as fault:
                self.apt_faults[library.suite] = str(fault)
        if self.apt_faults[library.suite]:
            raise Unavailable(self.apt_faults[library.suite])
        download = ["source", "--download-only", "--tar-only", "--only-source", library.source_package]
        run_apt(home, "-c", "apt.conf", *download)
        return sorted(home.glob(f"{library.source_package}_*.orig.tar.?z"))

    def from_upstream(self, library: Library) -> list[Path]:
        archive = self.scratch / PurePosixPath(library.upstream).name
        try:
            with (
                urllib.request.urlopen(library.upstream, timeout=PATIENCE_SECONDS) as reply,
                archive.open("wb") as file,
            ):
                shutil.copyfileobj(reply, file)
        except (OSError, http.client.HTTPException) as error:
            raise Unavailable(str(getattr(error, "reason", error))) from error
        return [archive]


def run_apt(folder: Path, *arguments: str) -> str:
    done = subprocess.run(["apt-get", "-q", *arguments], cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise Unavailable(done.stderr.strip().rpartition("\n")[2])
    return done.stdout


def prepare_apt(home: Path, suite: str) -> None:
    """Gives apt a private list of one suite's sources, at the system's own mirror."""
    for folder in ("lists/partial", "parts", "cache"):
        (home / folder).mkdir(parents=True)
    targets = run_apt(home, "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)")
    mirrors = [
        uri for release, _, uri in (line.partition(" ") for line in targets.splitlines()) if release in DEBIAN_SUITES
    ]
    if not mirrors:
        raise Unavailable("this system has no mirror of Debian")
    # Other publishers name their suites after Debian's, but seldom their address.
    mirror = min(mirrors, key=lambda uri: "debian" not in uri)
    (home / "sources.list").write_text(f"deb-src {mirror} {suite} main\n")
    (home / "apt.conf").write_text(
        f'Dir::Etc::SourceList "{home}/sources.list"; Dir::Etc::SourceParts "{home}/parts";\n'
        f'Dir::State::Lists "{home}/lists"; Dir::Cache "{home}/cache";\n'
        f'Acquire::http::Timeout "{PATIENCE_SECONDS}";\n'
        # The system's hooks would act on the system's lists.
        "#clear APT::Update;\n"
    )
    run_apt(home, "-c", "apt.conf", "update", "--error-on=any")


def fetch(library: Library, places: Places) -> list[str]:
    """Gives what went wrong at each place, or nothing once the library is in the cache."""
    faults = []
    for place, archives_of in places.in_order():
        try:
            archives = archives_of(library)
        except Unavailable as fault:
            faults.append(f"{place}: {fault}")
            continue
        if not archives:
            faults.append(f"{place}: it has no archive of {library.source_package}")
        for archive in archives:
            try:
                unpack(library, archive)
                return []
            except Unavailable as fault:
                faults.append(f"{place}: {fault}")
            except OSError as error:
                return [f"cannot write in {library.folder.parent}: {error.strerror}; XDG_CACHE_HOME moves the cache"]
    return faults


def complain(library: Library, faults: list[str]) -> None:
    lines = [f"Could not fetch {library.name} {library.version}.", *(f"  {fault}" for fault in faults)]
    lines.append(f"  Put {library.upstream} in a folder, and name that folder in TROUPE_ARCHIVES.")
    print("\n".join(lines), file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME")
    parser.add_argument("--manifest", type=Path, default=Path(__file__).with_name("manifest.json"))
    arguments = parser.parse_args()
    archives = os.environ.get("TROUPE_ARCHIVES")
    status = 0
    with tempfile.TemporaryDirectory(prefix="troupe-fetch-") as scratch:
        places = Places(Path(archives) if archives else None, Path(scratch))
        for name in arguments.names:
            library = read_library(arguments.manifest, name)
            if not library.folder.is_dir():
                print(f"Fetching {name} {library.version} into {library.folder.parent}", file=sys.stderr)
                if faults := fetch(library, places):
                    complain(library, faults)
                    status = 1
            print(library.folder if library.folder.is_dir() else "missing")
    return status


if __name__ == "__main__":
    sys.exit(main())
