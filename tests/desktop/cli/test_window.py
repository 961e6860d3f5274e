import pytest

from mazeology.desktop.decode import decode
from mazeology.formats.reading import read
from mazeology.infinite import World
from tests.desktop.shell import shell

FAR = 10**100


def test_json_numbers_its_own_cells_and_has_no_ends():
    window = shell(f"window --seed 7 --at 1e100,{FAR} --size 6x4 --format json").json
    assert (window["size"], window["cells"], window.keys() & {"start", "goal"}) == (
        [6, 4],
        24,
        set(),
    )
    assert [*map(tuple, window["passages"])] == World(7).window(FAR, FAR, 6, 4).passages()


def test_text_and_pictures_show_the_same_window():
    line = "window --seed 7 --giant --at 95,95 --size 14x12 --format"
    passages = World.giant(7).window(95, 95, 14, 12).passages()
    assert read(shell(f"{line} text").data).maze.passages() == passages
    assert decode(shell(f"{line} png").data).width == 14 * 20 + 42
    assert shell(f"{line} svg").out.startswith("<svg")


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--at -1,0", "negative"),
        ("--at 1,000,5", "no other comma"),
        ("--at 1e1000,0", "1,000 digits"),
        ("--giant --at 1e12,0", "outside Giant"),
        ("--size 9999x9999", "too large"),
    ],
)
def test_bad_windows_are_refused(flags, reason):
    result = shell(f"window --seed 1 {flags}")
    assert (result.status, result.out, reason in result.err) == (2, "", True)
