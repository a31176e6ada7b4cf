"""Memory, open files and GL objects are flat over 200 edits, in a window."""

import os
import re
from pathlib import Path

import yard_assets
from driving import Dev, first_assets

EDITS, WARM_UP = 200, 40
ALLOWANCE_KIB = 4096
# The one that runs, and those of the timeline, which on a slow machine reaches back through fewer edits.
MOST_MODULES = 1 + 3


def usage(dev):
    found = {}
    for pid in (dev.process.pid, *(pid for pid, name in dev.processes().items() if name == "yard")):
        resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
        modules = set(re.findall(r"yard-\d+\.so", Path(f"/proc/{pid}/maps").read_text()))
        found[pid] = (int(resident[1]), len(os.listdir(f"/proc/{pid}/fd")), len(modules))
    return found


def test_two_hundred_edits_leave_nothing_behind(troupe, yard, display):
    schema = (yard.folder / "schema/yard.yaml").read_text()
    fonts = [first_assets()["letters.ttf"], yard_assets.font(2)]

    def edit(number):
        kind = number % 10
        if kind in (0, 5):
            yard.rule(number + 2)
            dev.sees(rule=number + 2)
        elif kind == 1:
            field = f"      field_{number}: string\n" if number % 40 == 1 else ""
            changed = schema.replace("default: 10", f"default: {number}")
            yard.write("schema/yard.yaml", changed.replace("      label: int\n", f"      label: int\n{field}"))
            dev.sees(crates=[[1, number, 0], [2, 99, 0], [3, 30, 3]])
        elif kind in (2, 6):
            yard.write("assets/statue.gltf", yard_assets.model(number))
            dev.sees(clip=number)
        else:
            yard.write("assets/letters.ttf", fonts[number % 2])
            yard.write("assets/chime.wav", yard_assets.sound(number))
            yard.write("assets/sign.png", yard_assets.picture(4000 + number))
            dev.sees(sign=4000 + number)

    def settled_usage():
        def is_idle():
            return all(dev.sees() and len(dev.processes()) == 2 for _ in range(5))

        dev.wait_until(is_idle)
        return usage(dev), [each["gl_objects"] for each in dev.taken()[-10:]]

    with Dev(troupe, yard.folder, env={"DISPLAY": display}) as dev:
        dev.sees(rule=1)
        for number in range(WARM_UP):
            edit(number)
        before, gl_before = settled_usage()
        for number in range(WARM_UP, EDITS):
            edit(number)
        after, gl_after = settled_usage()
        dev.press_ctrl_c()
        assert dev.finish() == 0
        assert not dev.processes()

    assert len(before) == 2 and before.keys() == after.keys()
    for pid, (resident, files, _) in before.items():
        assert after[pid][0] < resident + ALLOWANCE_KIB
        assert after[pid][1] == files
    assert 0 < sum(modules for _, _, modules in after.values()) <= MOST_MODULES
    assert 0 < max(gl_after) <= max(gl_before)
    dev.assert_never_lost_its_place()
