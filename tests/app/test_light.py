import json
from pathlib import Path

import pytest

from mazeology.app.light import play, progress
from mazeology.light.level import COUNT, load
from tests.app.page import Page


class Player(Page):
    def do(self, move, **arguments):
        self.now += 1000
        return self.play("light", move, at=self.now, **arguments)

    def level(self, number, debug=False):
        return self.do("open", level=number, debug=debug)

    def put(self, piece, pose):
        self.do("hold", piece=piece, pose=pose, snap=False)
        return self.do("release", cancel=False)

    def win(self, *numbers):
        for number in numbers:
            self.level(number)
            for piece, pose in load(number).solution.items():
                view = self.put(piece, pose)
            assert view["bench"]["solved"]

    def current(self):
        """What Continue offers, which must be the same after a reload."""
        self.sync()
        here, later = (p.ask("light", "progress")["current"] for p in (self, Player(self.storage)))
        assert here == later
        return here

    def progress_of(self, number):
        return self.ask("light", "progress")["levels"][number - 1]


PIECE, POSE = next(iter(load(1).solution.items()))


@pytest.fixture
def player():
    player = Player()
    player.level(1)
    return player


def test_a_win_comes_on_release_earns_stars_and_opens_the_next_level(player):
    assert player.level(2)["refused"]
    held = player.do("hold", piece=PIECE, pose=POSE, snap=False)
    assert ("win" in held, [r["lit"] for r in held["bench"]["receivers"].values()]) == (
        False,
        [True],
    )
    win = player.do("release", cancel=False)["win"]
    assert (win["stars"], win["moves"], win["next"]) == (["finish", "par", "elegance"], 1, 2)
    player.sync()
    later = Player(player.storage)
    assert (later.progress_of(1)["time"], later.ask("light", "progress")["current"]) == (
        win["time"],
        2,
    )
    assert later.level(2)["level"]["number"] == 2


def test_continue_passes_over_a_won_level_that_was_only_looked_at(player):
    player.win(1, 2, 3, 4, 5)
    player.level(1)
    player.do("hint")
    player.do("look")
    assert player.current() == 6


def test_continue_offers_a_replay_until_another_level_is_played(player):
    player.win(1, 2)
    player.level(1)
    player.put(PIECE, [300, 200, 10])
    assert player.current() == 1
    player.level(2)
    player.do("look")
    assert player.current() == 1
    player.win(3)
    assert player.current() == 4
    player.level(1)
    player.do("look")
    assert player.current() == 4


def test_a_win_after_another_tab_has_erased_leaves_no_locked_level_below_it(player):
    player.win(1, 2, 3, 4, 5, 6)
    player.level(7)
    player.sync()
    other = Player(player.storage)
    other.do("erase")
    other.sync()
    player.sync()
    for piece, pose in load(7).solution.items():
        player.put(piece, pose)
    player.sync()
    levels = Player(player.storage).ask("light", "progress")["levels"]
    assert [each["number"] for each in levels if each["stars"]] == [7]
    assert [each["number"] for each in levels if each["isOpen"]] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_the_third_star_can_be_added_to_a_bench_that_has_already_won(player):
    player.win(1, 2, 3, 4, 5, 6)
    level = load(7)
    assert player.level(7)["level"]["checkpoint"]["task"] == level.checkpoint.task
    assert player.put("prism", level.solution["prism"])["win"]["stars"] == ["finish", "par"]
    assert "win" not in player.put("mirror", [100, 500, 0])
    assert "elegance" in player.put("mirror", level.solution["mirror"])["win"]["stars"]
    assert len(player.progress_of(7)["stars"]) == 3


def test_the_hint_for_the_star_comes_fourth_and_is_saved(player):
    player.win(1, 2, 3, 4, 5, 6)
    player.level(7)
    for _ in range(5):
        player.do("hint")
    player.sync()
    later = Player(player.storage)
    assert (later.level(7)["bench"]["hints"], later.notices) == ([*load(7).hints], [])


def test_the_first_releases_stars_and_benches_are_kept_on_the_last_six_levels():
    text = (Path(__file__).parent / "fixtures/save-1-light.txt").read_text()
    player, plays = Player({"save": text}), json.loads(text)["light"]["benches"]
    assert [play["level"] for play in plays] == [7, 8, 9, 10, 11, 12]
    for stored in plays:
        number, poses = stored["level"], stored["done"][-1]["poses"]
        wanted = {pose["id"]: [pose["x"], pose["y"], pose["angle"]] for pose in poses}
        assert player.level(number)["bench"]["poses"] == wanted
        player.do("reset")
        for piece, pose in load(number).easy.items():
            view = player.put(piece, pose)
        assert view["win"]["stars"] == ["finish", "par"]
        assert len(player.progress_of(number)["stars"]) == 3
    assert player.notices == []


def test_a_slower_win_keeps_the_records(player):
    best = player.put(PIECE, POSE)["win"]["time"]
    player.do("reset")
    player.now += 60_000
    assert not player.put(PIECE, POSE)["win"]["isBestTime"]
    assert player.progress_of(1)["time"] == best


def test_a_win_cannot_be_undone_back_into_a_fresh_clock(player):
    player.put(PIECE, POSE)
    player.do("reset")
    assert not player.do("undo")["bench"]["solved"]


def test_time_spent_looking_counts_when_the_level_is_opened_again(player):
    player.put(PIECE, [300, 200, 10])
    player.sync()
    player.now += 60_000
    player.level(1)
    assert player.put(PIECE, POSE)["win"]["time"] > 60_000


def test_the_bench_in_play_is_saved_with_its_history_and_hints(player):
    player.put(PIECE, [300, 200, 10])
    player.do("turn", piece=PIECE, direction=1, size="usual")
    player.do("hint")
    player.do("undo")
    player.sync()
    later = Player(player.storage)
    bench = later.level(1)["bench"]
    assert (bench["poses"][PIECE], bench["hints"]) == ([300, 200, 10], [load(1).hints[0]])
    assert later.do("redo")["bench"]["poses"][PIECE] == [300, 200, 15]
    assert later.do("reset")["bench"]["moves"] == 0
    assert later.do("undo")["bench"]["moves"] == 1


def test_a_stored_bench_that_the_level_cannot_have_is_passed_over(player):
    player.put(PIECE, [300, 200, 10])
    player.sync()
    for damage in [(f'"id":"{PIECE}"', '"id":"x"'), ('"x":300', '"x":-300')]:
        later = Player({"save": player.storage["save"].replace(*damage)})
        assert later.level(1)["bench"]["poses"] == {}


def test_only_the_last_of_a_batch_is_traced_and_an_unchanged_scene_not_again(player, monkeypatch):
    scenes, trace = [], play.trace
    monkeypatch.setattr(play, "trace", lambda scene: scenes.append(scene) or trace(scene))
    holds = [
        {"to": "light", "do": "hold", "piece": PIECE, "pose": [300 + n, 200, 0]} for n in range(9)
    ]
    player.ask("engine", "play", moves=[hold | {"snap": False, "at": 0} for hold in holds])
    assert "rays" not in player.do("release", cancel=False)["bench"]
    assert len(scenes) == 1


def test_debug_opens_and_solves_any_level_and_saves_nothing():
    player = Player()
    for number in range(1, COUNT + 1):
        assert "solution" not in json.dumps(player.level(number, debug=True))
        assert len(player.do("solve")["win"]["stars"]) == 3
    assert json.loads(player.ask("light", "state"))["level"] == COUNT
    assert player.sync()["write"] is None


def test_players_cannot_apply_the_solution(player):
    assert player.do("solve")["bench"]["poses"] == {}


@pytest.mark.parametrize("number", [0, 13])
def test_there_are_only_twelve_levels(player, number):
    assert player.level(number, debug=True)["refused"]


@pytest.mark.parametrize("number", [None, 1.5, "1"])
def test_a_level_that_is_no_whole_number_opens_nothing(player, number):
    assert "level" not in player.level(number, debug=True)
    assert "does not understand" in player.notices[-1]


def test_the_tutorial_follows_the_bench_forward_and_back(player):
    def step(view):
        tutorial = view["bench"]["tutorial"]
        return tutorial and (tutorial["name"], tutorial["title"])

    assert step(player.do("look")) == ("place", "Step 1 of 4")
    assert step(player.put(PIECE, [300, 200, 10])) == ("carry", "Step 2 of 4")
    assert step(player.put(PIECE, [400, 420, 90])) == ("turn", "Step 3 of 4")
    assert step(player.put(PIECE, [400, 420, 135])) == ("aim", "Step 4 of 4")
    assert step(player.do("undo")) == ("turn", "Step 3 of 4")
    assert step(player.put(PIECE, POSE)) is None
    assert step(player.level(2)) is None


def test_every_receiver_is_lit_exactly_when_the_demands_that_it_shows_are_met():
    player, states = Player(), set()
    for number in range(1, COUNT + 1):
        opened = player.level(number, debug=True)
        demands = {piece["id"]: piece.get("demands") for piece in opened["level"]["pieces"]}
        for view in (opened, player.do("solve")):
            for name, receiver in view["bench"]["receivers"].items():
                excesses = [
                    (receiver["light"][each["band"]] - each["amount"]) * (-1) ** each["isLimit"]
                    for each in demands[name]
                ]
                assert (min(excesses) >= 0) == receiver["lit"], (number, name)
                states.add(receiver["lit"])
    assert states == {True, False}


def test_the_save_has_room_for_every_level_and_only_the_last_opens_the_ending():
    player = Player()
    for number in range(1, COUNT + 1):
        assert not player.ask("light", "progress")["isEndingOpen"]
        progress.add_win(player.dispatch.session.store, number, ["finish"], 1, 1000)
    player.sync()
    assert Player(player.storage).ask("light", "progress")["isEndingOpen"]


def test_erasing_forgets_records_and_benches_but_not_settings(player):
    player.set("assist", True)
    player.put(PIECE, POSE)
    assert player.do("erase")["bench"] is None
    assert (player.progress_of(1)["stars"], player.progress_of(2)["isOpen"]) == ([], False)
    assert player.saved()["settings"]["assist"]


def test_a_snapshot_keeps_the_piece_in_the_hand(player):
    player.do("hold", piece=PIECE, pose=POSE, snap=False)
    reborn = Player()
    reborn.ask("engine", "restore", snapshots=player.sync()["snapshots"])
    assert reborn.do("release", cancel=False)["win"]


def test_a_bench_does_not_outlast_the_erasing_of_the_whole_save(player):
    player.put(PIECE, [300, 200, 10])
    player.play("settings", "reset")
    assert player.level(1)["bench"]["poses"] == {}


def test_a_late_move_with_another_levels_piece_is_ignored(player):
    player.put("stranger", [300, 200, 10])
    assert player.do("take_out", piece="stranger")["bench"]["poses"] == {}
