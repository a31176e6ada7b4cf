"""The .deb, unpacked into a folder rather than installed."""

import os
import re
import shutil
from pathlib import Path

import pytest
from consumer import CMAKE, MAKE, ROOT, BothGames, run

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")


@pytest.fixture(scope="module")
def deb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb")
    settings = Path(os.environ["TROUPE_BUILD"], "CPackConfig.cmake")
    run(Path(CMAKE).with_name("cpack"), "--config", settings, "-C", os.environ["TROUPE_CONFIG"], "-B", folder)
    (package,) = folder.glob("troupe_*.deb")
    return package


@pytest.fixture(scope="module")
def usr(deb):
    run("dpkg-deb", "--extract", deb, deb.parent / "root")
    return deb.parent / "root/usr"


@pytest.fixture(scope="module")
def depends(deb):
    """The first choice for each dependency."""
    return {clause.split()[0] for clause in run("dpkg-deb", "--field", deb, "Depends").split(",")}


def test_both_games_build_and_play(usr, tmp_path):
    games = BothGames(tmp_path, usr / "bin/troupe", usr)
    games.configure(generator=MAKE)
    games.build()
    games.assert_both_play()
    games.assert_another_build_does_nothing()
    games.assert_games_get_only_the_flags_they_need()


def test_it_has_the_generators_version(deb, usr):
    assert run(usr / "bin/troupe", "--version") == "troupe " + run("dpkg-deb", "--field", deb, "Version")


def test_it_holds_no_bytecode_and_nothing_of_the_tests_or_examples(deb):
    assert not re.findall(r"\S*(?:__pycache__|cmocka|rally)\S*", run("dpkg-deb", "--contents", deb))


def test_it_depends_on_the_tools_and_on_the_package_of_every_library_it_links(usr, depends):
    assert depends >= {"cmake", "gcc", "pkgconf", "python3", "python3-yaml", "python3-jinja2"}
    (targets,) = usr.rglob("TroupeTargets.cmake")
    modules = set(re.findall(r"PkgConfig::troupe_([\w.+-]+)", targets.read_text()))
    assert modules
    for module in modules:
        owner = run("dpkg-query", "--search", f"*/pkgconfig/{module}.pc").split(":")[0]
        assert owner in depends, module


def test_dev_installs_all_that_it_depends_on(depends):
    lists = " ".join(re.findall(r"^\w+_PACKAGES=\((.*?)\)", (ROOT / "dev").read_text(), re.MULTILINE | re.DOTALL))
    assert depends <= set(lists.split())
