import re

from command import ROOT, troupe

PAGE = ROOT / "docs/classes.md"


def test_the_reference_is_fresh(tmp_path):
    assert troupe("reference", "--out", tmp_path / "classes.md").returncode == 0
    assert PAGE.read_text() == (tmp_path / "classes.md").read_text(), "run ./dev regen"


def test_every_link_in_the_reference_has_a_heading():
    text = PAGE.read_text()
    headings = [each.lower() for each in re.findall("^### (.*)", text, re.MULTILINE)]
    assert {"actor", "material", "geometry", "phase", "matchphase"} <= set(headings)
    assert len(set(headings)) == len(headings)
    assert set(re.findall(r"\]\(#(\w+)\)", text)) <= set(headings)


def test_the_reference_hides_what_is_private():
    assert "`controller`" in PAGE.read_text()
    assert "last_holder" not in PAGE.read_text()
    assert "ClipFade" not in PAGE.read_text()
