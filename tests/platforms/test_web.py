"""Games packaged for the browser, served by a plain static host and played in Chromium."""

import json
import shutil
from pathlib import Path

import pytest
from browser import Browser, Page, Site
from shipping import ARENA, TOWERS, run

HERE = Path(__file__).parent
TITLE = '</title><script>alert(1)</script> & "{{ Проба }}"'
BLUE, RED = (0, 0, 255), (255, 0, 0)
MESSAGE = "document.getElementById('message').textContent"

# Notes when each buffer of sound starts and ends, in samples, and how loud it is.
LISTEN = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  window.speakers = this.context;
  const at = when * this.context.sampleRate;
  heard.push({ at, end: at + this.buffer.length, peak: Math.max(...this.buffer.getChannelData(0)) });
  start.call(this, when);
};
"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    opened = Browser(tmp_path_factory.mktemp("profile"))
    yield opened
    opened.close()


@pytest.fixture
def page(browser):
    opened = Page(browser)
    yield opened
    opened.close()


@pytest.fixture
def site(tmp_path):
    served = Site(tmp_path)
    yield served
    served.close()


@pytest.fixture
def publish(site, package):
    """publish(project) gives the game's folder on the site, and its address."""

    def copy(project):
        folder = shutil.copytree(package(project, "web").folder, site.folder / "my games" / project.name)
        return folder, f"{site.address}/my%20games/{project.name}/"

    return copy


@pytest.fixture
def probe(publish):
    return publish(HERE / "probe")[1]


@pytest.fixture
def playing(page, probe):
    """The probe, at half its logical size. The console must be clean at the end."""
    page.before_scripts(LISTEN)
    page.open(probe)
    page.expect("own main: 100%s", "visit 1")
    page.pass_frames(2)
    yield page
    page.value("0")
    assert page.complaints == []


def is_near(pixel, colour):
    return all(abs(a - b) < 60 for a, b in zip(pixel, colour, strict=True))


def shows_the_probe(page):
    picture = page.picture()
    middle = picture.getpixel((picture.width // 2, picture.height // 2))
    return is_near(middle, RED) and is_near(picture.getpixel((2, picture.height - 2)), BLUE)


def failure_of(page, address):
    page.open(address)
    page.reach("failed")
    return page.value("document.getElementById('cover').innerText")


def frame_round(site, address, attributes=""):
    frame = f'<iframe src="{address}" width="400" height="225" style="border:0" {attributes}></iframe>'
    (site.folder / "host.html").write_text(
        f'<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin:0;height:5000px">{frame}'
    )
    return f"{site.address}/host.html"


def test_the_starter_is_a_small_download_that_draws(package, starter, publish, page):
    made = package(starter, "web")
    assert made.archive.name == "gems-web.zip"
    assert made.archive.stat().st_size <= 2_500_000
    assert {"emscripten.txt", "DejaVu.txt"} <= {each.name for each in (made.folder / "notices").iterdir()}
    page.open(publish(starter)[1] + "?v=1&fbclid=x")
    page.reach("running")
    page.pass_frames(3)
    assert len(set(page.picture().getdata())) > 500
    assert page.complaints == []


def replay(page, published, recording):
    folder, address = published
    shutil.copy(recording, folder / "run.replay")
    page.open(address + "?--headless&--replay=run.replay&--dump=end.json")
    page.reach("ended")
    assert page.complaints == []
    return json.loads(page.result("end.json"))


@pytest.mark.parametrize("flag", ["--host=127.0.0.1:0", "--join=127.0.0.1:1"])
def test_it_says_that_it_has_no_transport(page, publish, flag):
    assert "no network transport" in failure_of(page, f"{publish(ARENA)[1]}?{flag}")


def test_a_recording_of_the_arena_holds(page, publish, arena_recording):
    assert replay(page, publish(ARENA), arena_recording)["frame"] == 3600


def test_a_recording_of_the_towers_holds(page, publish, towers_recording):
    assert replay(page, publish(TOWERS), towers_recording)["frame"] == 3600


def test_the_towers_are_started_built_and_saved_with_clicks(page, publish):
    address = publish(TOWERS)[1]
    page.resize(320, 180)  # a quarter of its logical size
    page.open(address)
    page.reach("running")
    page.pass_frames(3)
    page.click(65, 64)  # The Meadow
    page.pass_frames(5)
    page.mouse("mouseMoved", 128, 112)
    page.pass_frames(3)
    page.click(128, 112)
    page.pass_frames(3)
    assert len(set(page.picture().getdata())) > 500
    page.key("Escape")
    page.pass_frames(3)
    page.click(160, 105)  # Save and leave
    page.pass_frames(5)
    page.open(address + "?--headless&--load=user://game.save&--frames=0&--dump=saved.json")
    page.reach("ended")
    saved = json.loads(page.result("saved.json"))
    assert saved["level"] == "meadow"
    assert [actor["type"] for actor in saved["actors"]].count("Archer") == 1
    assert page.complaints == []


def test_a_recording_of_the_maths_game_holds(page, publish, ordinary, tmp_path):
    run(ordinary(HERE / "maths"), "--headless", "--frames", 3600, "--record", tmp_path / "maths.replay")
    assert replay(page, publish(HERE / "maths"), tmp_path / "maths.replay")["frame"] == 3600


def human_in(dump):
    (human,) = (each for each in dump["controllers"] if each["type"] == "Human")
    return next(each for each in dump["actors"] if each["id"] == human["pawn"])


def quick_save(arena):
    """The dump of the quick save, as a fresh page finds it."""
    arena.open(arena.address + "?--headless&--load=user://quick.save&--frames=0&--dump=saved.json")
    arena.reach("ended")
    return json.loads(arena.result("saved.json"))


@pytest.fixture
def arena(page, publish):
    """The title, at a quarter of its logical size."""
    page.resize(320, 180)
    page.before_scripts(LISTEN)
    page.address = publish(ARENA)[1]
    yield page
    page.value("0")
    assert page.complaints == []


def test_the_arena_is_played_with_keys_and_clicks_and_its_save_outlasts_the_page(arena):
    arena.open(arena.address)
    arena.reach("running")
    arena.pass_frames(3)
    arena.click(62, 77)  # Play
    arena.pass_frames(3)
    arena.click(160, 90)  # a slow machine opens the match too long after the first click to lock the pointer for it
    arena.wait("!!document.pointerLockElement")
    arena.wait("heard.some(each => each.peak > 0.01)")
    arena.mouse("mouseMoved", 160, 90)
    arena.mouse("mouseMoved", 160, 40)
    arena.pass_frames(3)
    assert len(set(arena.picture().getdata())) > 2000
    arena.key("F5")
    arena.pass_frames(3)
    saved = quick_save(arena)
    assert saved["level"] == "match"
    assert human_in(saved)["intent"]["pitch"] > 0


def test_the_arena_is_played_with_fingers(arena):
    arena.call("Emulation.setTouchEmulationEnabled", enabled=True)
    arena.open(arena.address)
    arena.reach("running")
    arena.pass_frames(3)
    arena.touch("touchStart", (1, 62, 77))  # Play
    arena.touch("touchEnd")
    arena.pass_frames(5)
    arena.touch("touchStart", (1, 277, 134))  # the right stick
    arena.touch("touchMove", (1, 277, 110))
    arena.pass_frames(5)
    assert arena.value("!document.pointerLockElement")
    arena.wait("heard.some(each => each.peak > 0.01)")
    arena.key("F5")
    arena.pass_frames(3)
    assert human_in(quick_save(arena))["intent"]["pitch"] > 0


def test_the_title_stays_text(playing):
    assert playing.value("[document.title, document.querySelector('h1').textContent]") == [TITLE, TITLE]


def test_it_fills_its_window_at_the_density_of_the_screen(playing):
    for width, height, density in ((300, 400, 2), (500, 200, 1.5)):
        playing.resize(width, height, density)
        playing.wait(f"game.width == {width * density} && game.height == {height * density}")
        playing.wait(lambda: shows_the_probe(playing))
        playing.click(width / 2, height / 2)
        playing.expect("button 0 at 480 270")


def test_keys_buttons_and_the_wheel_arrive(playing):
    for code in ("KeyW", "ArrowDown", "Numpad7", "F10"):
        playing.key(code, "rawKeyDown")
        playing.expect("walk 1")
        playing.key(code, "keyUp")
        playing.expect("walk 0")
    playing.click(100, 50, "right")
    playing.mouse("mouseWheel", 100, 50, deltaX=0, deltaY=-120)
    playing.expect("button 1 at 200 100", "wheel 0 1")


def test_a_finger_is_the_pointer(playing):
    playing.call("Emulation.setTouchEmulationEnabled", enabled=True)
    playing.touch("touchStart", (1, 120, 60))
    playing.touch("touchEnd")
    playing.expect("button 0 at 240 120")


def test_the_pointer_is_locked_and_the_game_hears_when_the_browser_frees_it(playing):
    playing.click(100, 100)
    playing.key("KeyL")
    playing.wait("!!document.pointerLockElement")
    playing.mouse("mouseMoved", 100, 100)
    playing.mouse("mouseMoved", 130, 90)
    playing.wait(lambda: any(line.startswith("motion") for line in playing.printed))
    playing.value("document.exitPointerLock()")
    playing.expect("freed")


def test_a_gamepad_comes_and_goes(playing):
    # The protocol has no gamepads, so the page's list of them is replaced.
    def plug(axes, pressed):
        buttons = [{"pressed": i in pressed, "value": pressed.get(i, 0)} for i in range(17)]
        pad = {"id": "pad", "index": 1, "connected": True, "mapping": "standard", "axes": axes, "buttons": buttons}
        playing.value(f"navigator.getGamepads = () => [null, {json.dumps(pad)}]")

    for axes, pressed in (([0, -1, 0, 0], {}), ([0] * 4, {14: 1}), ([0] * 4, {7: 1})):
        plug(axes, pressed)
        playing.expect("walk 1")
        playing.value("navigator.getGamepads = () => []")
        playing.expect("walk 0")


def test_the_button_gives_full_screen(playing):
    playing.click(460, 18)
    playing.wait("!!document.fullscreenElement")


def test_sound_starts_at_the_first_key(playing):
    playing.pass_frames(5)
    assert playing.value("heard.length") == 0
    playing.key("KeyA")
    playing.wait("heard.filter(each => each.peak > 0.01).length > 50")
    heard = playing.value("heard")
    gaps = [round(after["at"] - before["end"], 3) for before, after in zip(heard, heard[1:], strict=False)]
    assert min(gaps) == 0 and gaps.count(0) > len(gaps) / 2


def test_a_hidden_tab_lets_go_of_its_keys_and_its_sound(playing, browser):
    playing.key("KeyW", "rawKeyDown")
    playing.expect("walk 1")
    playing.wait("heard.length > 0")
    browser.call("Target.activateTarget", **browser.call("Target.createTarget", url="about:blank", **playing.context))
    playing.wait("document.hidden && speakers.state == 'suspended'")
    browser.call("Target.activateTarget", **playing.target)
    playing.expect("walk 0")
    playing.wait("speakers.state == 'running'")


def test_the_picture_comes_back_after_a_lost_context(playing):
    playing.value("void (window.loser = game.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()")
    playing.reach("waiting")
    playing.value("loser.restoreContext()")
    playing.reach("running")
    playing.wait(lambda: shows_the_probe(playing))
    playing.complaints = [each for each in playing.complaints if "CONTEXT_LOST" not in each]


def test_what_is_saved_as_the_page_closes_is_there_for_that_game_alone(playing, probe, site):
    playing.reload()
    playing.expect("visit 2")
    playing.key("KeyQ")
    playing.reach("ended")
    playing.open(probe)
    playing.expect("visit 3")
    other = shutil.copytree(site.folder / "my games/probe", site.folder / "other") / "index.html"
    other.write_text(other.read_text().replace('"name": "probe"', '"name": "other"'))
    playing.open(f"{site.address}/other/")
    playing.expect("visit 1")


def test_it_plays_in_a_frame_and_leaves_the_page_round_it_still(page, probe, site):
    page.open(frame_round(site, probe))
    page.expect("visit 1")
    page.click(200, 100)
    page.key("Space")
    page.mouse("mouseWheel", 200, 100, deltaX=0, deltaY=120)
    page.key("ArrowDown", "rawKeyDown")
    page.expect("walk 1", "wheel 0 -1")
    page.pass_frames(10)
    assert page.value("scrollY") == 0
    page.click(450, 250)
    page.expect("walk 0")
    assert page.complaints == []


def test_it_plays_where_storage_is_refused_and_says_so(page, probe):
    page.before_scripts("IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); };")
    page.open(probe)
    page.expect("visit 1")
    page.key("KeyQ")
    page.reach("ended")
    assert "not keeping your saves" in page.value("document.body.innerText")


def test_a_crash_is_shown_and_saves_nothing(page, probe):
    page.open(probe)
    page.expect("visit 1")
    page.key("KeyX")
    page.reach("failed")
    page.open(probe)
    page.expect("visit 1")


def test_it_says_when_webgl2_is_missing(page, probe):
    page.before_scripts("HTMLCanvasElement.prototype.getContext = () => null;")
    assert "needs WebGL2" in failure_of(page, probe)


@pytest.mark.parametrize(("name", "kept"), [("game.wasm", None), ("game.wasm", 1000), ("game.js", None)])
def test_it_says_when_a_download_fails(page, probe, site, name, kept):
    file = site.folder / "my games/probe" / name
    file.write_bytes(file.read_bytes()[:kept]) if kept else file.unlink()
    assert f"could not be downloaded: {name}" in failure_of(page, probe)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("--save=user://instance.save", "--save cannot name a file in user://"),
        ("--record=../user/x", "--record cannot lead out"),
        ("--replay=../secret", "--replay cannot lead out"),
        ("--audio=/user/x", "--audio cannot lead out"),
        ("--level=<b>x</b>", "there is no level '<b>x</b>'"),
    ],
)
def test_a_link_with_a_bad_flag_is_refused(page, probe, query, said):
    assert said in failure_of(page, f"{probe}?{query}")


def test_a_screenshot_is_offered_as_a_link(page, probe):
    page.open(probe + "?--headless&--frames=2&--screenshot=shot.png")
    page.reach("ended")
    assert page.result("shot.png").startswith(b"\x89PNG")


def test_a_file_that_is_being_written_outlasts_another_beside_it(page, probe):
    page.open(probe + "?--headless&--frames=2&--audio=run.wav&--save=run.save")
    page.reach("ended")
    assert page.result("run.wav").startswith(b"RIFF") and page.result("run.save")
