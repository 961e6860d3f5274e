import json
from itertools import islice
from math import log10

import pytest

from mazeology.app.infinite import words
from mazeology.app.infinite.atlas import Atlas
from mazeology.infinite import Journey, World
from mazeology.infinite.world import STEPS
from mazeology.maze.work import finish
from tests.app.page import Page

LAST = str(10**12 - 1)


def opened(page, **link):
    return page.play("infinite", "open", fresh="99", link=link)


def place(view):
    return view["seed"], view["giant"], view["x"], view["y"], view["steps"]


def walk(page, view):
    heading = view["ways"].split("Open: ")[1].rstrip(".").split(", ")[0]
    return page.play("infinite", "step", heading=heading)


def test_a_wall_stops_a_step_and_a_passage_counts_one():
    page = Page()
    opened(page, seed="7")
    view = page.play("infinite", "step", heading="up")
    assert place(view) == ("7", False, "0", "0", 0)
    assert view["ways"].startswith("Wall.")
    x, y = next(islice(Journey(World(7)), 1, None))
    assert place(walk(page, view)) == ("7", False, str(x), str(y), 1)


def test_a_link_wins_over_the_saved_place_and_does_not_lose_it():
    page = Page()
    mine = place(walk(page, opened(page, seed="7", at="1e100,5")))
    page.sync()
    looking = Page(page.storage)
    assert place(opened(looking, seed="7", at="3,4")) == ("7", False, "3", "4", 0)
    looking.sync()
    assert place(opened(Page(page.storage))) == mine
    assert place(looking.play("infinite", "resume")) == mine
    assert place(opened(Page(page.storage), seed="7", at=f"{mine[2]},{mine[3]}")) == mine


def test_go_saves_a_place_but_not_over_a_journey():
    page = Page()
    opened(page, seed="7")
    view = page.play("infinite", "go", x="3", y="4")
    page.sync()
    assert place(opened(Page(page.storage))) == ("7", False, "3", "4", 0)
    mine = place(walk(page, view))
    page.play("infinite", "go", x="1e9", y="4")
    page.sync()
    assert place(opened(Page(page.storage))) == mine
    assert place(page.play("infinite", "resume")) == mine


def test_each_maze_keeps_its_own_place():
    page = Page()
    mine = place(walk(page, opened(page, seed="7")))
    assert place(page.play("infinite", "choose", seed="7", giant=True)) == ("7", True, "0", "0", 0)
    assert place(page.play("infinite", "choose", seed="7", giant=False)) == mine


@pytest.mark.parametrize(
    ("move", "field", "reason"),
    [
        ({"do": "go", "x": "1e12", "y": "0"}, "x", "outside Giant"),
        ({"do": "go", "x": "0", "y": "-1"}, "y", "negative"),
        ({"do": "go", "x": "9" * 1001, "y": "0"}, "x", "1,000 digits"),
        ({"do": "go", "x": "1", "y": ""}, "y", "needs both X and Y"),
        ({"do": "choose", "seed": str(2**64), "giant": False}, "seed", "A seed is"),
    ],
)
def test_a_refusal_names_its_field_and_moves_nothing(move, field, reason):
    page = Page()
    before = place(opened(page, seed="7", at="5,6", giant="1"))
    view = page.play("infinite", **move)
    assert (place(view), view["refusal"]["field"]) == (before, field)
    assert reason in view["refusal"]["reason"]
    assert "arrival" not in view


def test_a_bad_link_or_an_impossible_saved_place_still_opens_a_maze():
    places = [{"seed": "7", "giant": True, "x": "9" * 13, "y": "0", "steps": 0}]
    save = {"format": "mazeology-save", "version": 1, "infinite": {"places": places}}
    page = Page({"save": json.dumps(save)})
    assert place(opened(page, seed="7", at="-1,0")) == ("99", False, "0", "0", 0)
    assert "negative" in page.notices[0]
    assert opened(page, seed="7", zoom="nan")["arrival"] == {"zoom": 0}


def test_only_giants_last_cell_is_solved():
    assert opened(Page(), seed="7", at=f"{LAST},{LAST}", giant="1")["solved"]
    assert not opened(Page(), seed="7", at=f"{LAST},{LAST}")["solved"]
    assert not opened(Page(), seed="7", at=f"{LAST},0", giant="1")["solved"]


@pytest.mark.parametrize("giant", [False, True])
def test_legs_join_into_the_route_even_if_the_worker_restarts(giant):
    page, cells, start = Page(), [], {"x": "0", "y": "0", "steps": 0}
    maze = {"seed": "7", "giant": giant}
    for number in range(4):
        page = Page() if number == 2 else page
        leg = page.ask("infinite", "leg", maze=maze, start=start)
        assert leg["start"]["before"] == len(cells)
        x, y = map(int, leg["start"]["zone"])
        cells += [(100 * x + cell % 100, 100 * y + cell // 100) for cell in leg["path"]]
        assert "1" in leg["unused"]
        assert {leg["unused"][cell] for cell in leg["path"]} == {"0"}
        assert (leg["start"]["ahead"] is not None) == giant
        drawn = page.ask("infinite", "route", maze=maze, level=0, x=str(x), y=str(y))
        assert drawn["path"] == leg["path"]
        if number:
            (ax, ay), (bx, by) = cells[-len(leg["path"]) - 1 :][:2]
            assert STEPS[drawn["wayIn"]] == (ax - bx, ay - by)
        start = leg["next"]
    assert cells == list(islice(Journey(World.giant(7) if giant else World(7)), len(cells)))


def test_autopilots_steps_are_counted_on_from_a_walk_even_by_a_new_worker():
    page, route = Page(), list(islice(Journey(World.giant(7)), 9000))
    opened(page, seed="7", giant="1")
    maze, start = {"seed": "7", "giant": True}, {"x": "0", "y": "0", "steps": 25}
    first = page.ask("infinite", "leg", maze=maze, start=start)
    leg = page.ask("infinite", "leg", maze=maze, start=first["next"])
    restarted = Page()
    restarted.ask("engine", "restore", snapshots=page.sync()["snapshots"])
    travel = {"leg": leg["start"], "along": 10, "cell": leg["path"][10], "speed": 1000}
    view = restarted.play("infinite", "travel", **travel)
    taken = len(first["path"]) + 10
    assert place(view) == ("7", True, *map(str, route[taken]), 25 + taken)
    assert "million years" in view["left"]
    restarted.sync()
    assert place(opened(Page(restarted.storage))) == place(view)


def test_the_last_leg_counts_down_to_giants_exit():
    page = Page()
    opened(page, seed="7", giant="1")
    start = {"x": str(int(LAST) - 50), "y": LAST, "steps": 0}
    leg = page.ask("infinite", "leg", maze={"seed": "7", "giant": True}, start=start)
    last = len(leg["path"]) - 1

    def travel(along):
        move = {"leg": leg["start"], "along": along, "cell": leg["path"][along], "speed": 1}
        return page.play("infinite", "travel", **move)

    assert travel(last - 30)["left"] == "about 30 seconds"
    view = travel(last)
    assert (leg["next"], view["solved"], view["steps"], "left" in view) == (None, True, last, False)


def test_planning_that_is_given_up_goes_on_from_where_it_was():
    atlas, far = Atlas(World(7)), 10**12
    whole = list(Atlas(World(7)).leg(far, far, 0))
    given_up = atlas.leg(far, far, 0)
    begun = list(islice(given_up, 2))
    given_up.close()
    assert begun + list(atlas.leg(far, far, 0)) == whole


def test_two_questions_for_one_leg_get_the_same_answer():
    atlas, far = Atlas(World(7)), 10**6
    first, second = atlas.leg(far, far, 0), atlas.leg(far, far, 0)
    next(first)
    assert finish(second) == finish(first)


def test_a_ride_is_estimated_saved_and_restored():
    page = Page()
    opened(page, seed="7", giant="1")
    view = page.play("infinite", "ride", x="8", y="9", steps=40, ahead=36_000, speed=2)
    assert view["left"] == "about 5 hours"
    restarted = Page()
    restarted.ask("engine", "restore", snapshots=page.sync()["snapshots"])
    assert place(restarted.ask("engine", "play", moves=[])["views"]["infinite"]) == place(view)
    assert place(opened(Page(page.storage))) == ("7", True, "8", "9", 40)


@pytest.mark.parametrize(
    ("power", "length", "likeness"),
    [
        (2, "100 m", "about a football pitch"),
        (log10(84_000), "84 km", "2 times a marathon"),
        (12, "1 billion km", "6.7 times the way to the Sun"),
        (18, "110 light years", "25 times the way to the nearest star"),
        (1000, "1.1 × 10^984 light years", "1.1 × 10^973 times the observable universe"),
    ],
)
def test_the_scale_is_put_in_words(power, length, likeness):
    assert (words.length(power), words.likeness(power)) == (length, likeness)


def journey():
    page = Page()
    opened(page, seed="7")
    page.play("infinite", "ride", x="500", y="500", steps=9000, ahead=None, speed=1)
    page.sync()
    return page


JOURNEY = ("7", False, "500", "500", 9000)


def test_reloading_after_a_pan_moves_the_camera_and_not_the_walker():
    view = opened(Page(journey().storage), seed="7", at="900,20", own="1")
    assert (place(view), view["arrival"]["look"]) == (JOURNEY, ["900", "20"])


def test_a_journey_outlasts_other_mazes_and_an_older_save():
    older = Page()
    walk(older, opened(older, seed="7"))
    page = journey()
    for seed in range(20, 40):
        page.play("infinite", "choose", seed=str(seed), giant=False)
    page.play("settings", "import", text=older.ask("engine", "export"))
    assert place(page.play("infinite", "resume")) == JOURNEY


def test_erasing_the_save_erases_the_journey_in_hand():
    page = journey()
    page.play("settings", "reset")
    assert place(opened(page)) == ("7", False, "0", "0", 0)


def listed(page):
    return [place(each) for each in Page(page.storage).ask("infinite", "journeys")["journeys"]]


@pytest.mark.parametrize("to", ["0", "1e9"])
def test_a_step_after_a_jump_begins_another_journey(to):
    page = journey()
    second = place(walk(page, page.play("infinite", "go", x=to, y=to)))
    third = place(walk(page, page.play("infinite", "choose", seed="8", giant=True)))
    page.sync()
    assert listed(page) == [third, second, JOURNEY]
    later = Page(page.storage)
    opened(later)
    first = later.ask("infinite", "journeys")["journeys"][2]
    view = later.play("infinite", "resume", journey=first)
    assert (place(view), later.ask("infinite", "journeys")["current"]) == (JOURNEY, 0)
    longer = place(walk(later, view))
    later.sync()
    assert (listed(page), longer[4]) == ([longer, third, second], 9001)


def test_go_to_where_the_walker_is_keeps_its_steps():
    assert place(journey().play("infinite", "go", x="500", y="500")) == JOURNEY


@pytest.mark.parametrize("camera", ["70,80", "75,80"])
@pytest.mark.parametrize(
    "move",
    [
        {"do": "go", "x": "70", "y": "80"},
        {"do": "open", "fresh": "5", "link": {"seed": "7", "at": "70,80"}},
    ],
)
def test_a_reload_after_a_jump_has_the_walker_at_the_new_place(move, camera):
    page = journey()
    page.play("infinite", **move)
    page.sync()
    view = opened(Page(page.storage), seed="7", at=camera, own="1")
    assert (place(view), listed(page)) == (("7", False, "70", "80", 0), [JOURNEY])


def test_short_walks_push_out_no_long_journey():
    page = journey()
    for number in range(20):
        walk(page, page.play("infinite", "go", x=str(10 * number), y="9"))
    page.sync()
    assert (len(listed(page)), listed(page)[-1]) == (12, JOURNEY)


def test_a_tab_that_is_left_behind_goes_on_with_a_journey_of_its_own():
    ahead = journey()
    behind = Page(ahead.storage)
    view = opened(behind)
    behind.sync()
    ahead.play("infinite", "ride", x="600", y="600", steps=20_000, ahead=None, speed=1)
    ahead.sync()
    behind.sync()
    walk(behind, view)
    behind.sync()
    assert [each[4] for each in listed(behind)] == [9001, 20_000]


def test_speed_and_route_are_remembered():
    page = Page()
    assert opened(page)["preferences"] == {"speed": 2, "route": False}
    page.play("infinite", "prefer", preferences={"speed": 9, "route": True})
    page.sync()
    assert opened(Page(page.storage))["preferences"] == {"speed": 9, "route": True}
