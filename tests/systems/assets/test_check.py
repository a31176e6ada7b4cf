"""`troupe check --assets` and `troupe generate --assets`."""

import pytest

from troupe_codegen.cli import main

SCHEMA = """\
game: {{ name: g, start_level: l }}
levels: {{ l: {{ mode: GameMode }} }}
assets:
  hull:
    texture: {texture}
cues:
  beep: {{ wave: sine }}
  theme: {{ file: {sound} }}
"""


@pytest.fixture
def troupe(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("art/textures/hull.png", "art/.cache/hull.png", "art/theme.ogg", "more/extra.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "art/broken.png").symlink_to("nowhere")

    def run(command, texture="textures/hull.png", sound="theme.ogg"):
        (tmp_path / "g.yaml").write_text(SCHEMA.format(texture=texture, sound=sound))
        return main([*command.split(), "g.yaml"]), capsys.readouterr().err

    return run


@pytest.mark.parametrize("path", ["textures/hull.png", "./textures//hull.png", "textures\\hull.png", "extra.png"])
def test_a_file_in_any_of_the_folders_passes(troupe, path):
    assert troupe("check --assets art --assets more", texture=path) == (0, "")


@pytest.mark.parametrize(
    ("path", "complaint"),
    [
        ("textures/hul.png", "did you mean 'textures/hull.png'?"),
        ("Textures/hull.PNG", "case matters: did you mean 'textures/hull.png'?"),
        ("textures", "is a folder"),
        (".cache/hull.png", "is hidden"),
        ("broken.png", "there is no file 'broken.png' in art"),
        ("theme.ogg/x", "there is no file"),
    ],
)
def test_a_missing_file_is_an_error_at_its_path(troupe, path, complaint):
    status, output = troupe("check --assets art", texture=path)
    assert status == 1 and output.startswith("g.yaml:5:14: error:") and complaint in output


def test_generate_reports_every_missing_file_and_writes_nothing(troupe, tmp_path):
    status, output = troupe("generate --out out --assets art", texture="a.png", sound="b.ogg")
    assert status == 1 and "g.yaml:5:14:" in output and "g.yaml:8:18:" in output
    assert not (tmp_path / "out").exists()


def test_files_are_not_looked_for_unless_a_folder_is_given(troupe):
    assert troupe("check", texture="a.png") == (0, "")


def test_the_folder_must_exist(troupe):
    status, output = troupe("check --assets arts")
    assert status == 1 and "'arts' is not one" in output


@pytest.mark.parametrize(
    ("icon", "complaint"),
    [("textures/hull.png", ""), ("hull.png", "there is no file"), ("theme.ogg", "not a .png"), ("../a.png", "'..'")],
)
def test_the_icon_is_a_png_among_the_assets(troupe, tmp_path, icon, complaint):
    (tmp_path / "icon.yaml").write_text(f"game: {{ icon: {icon} }}\n")
    status, output = troupe("check --assets art icon.yaml")
    assert status == bool(complaint) and complaint in output
    assert not complaint or output.startswith("icon.yaml:1:15: error:")
