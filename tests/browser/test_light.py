"""Light's bench, played by mouse, finger and keyboard."""

import json
import re
from math import cos, radians, sin

from playwright.sync_api import expect

from mazeology.light.level import COUNT, load
from tests.browser.drawing import Player

# Counts the `hold` moves in each request, and can keep requests back as a slow worker would.
SLOW_WORKER = """
const post = Worker.prototype.postMessage;
Object.assign(window, { holds: [], kept: null, awaited: new Set() });
const onReply = ({ data }) => awaited.delete(data.id);
Worker.prototype.postMessage = function (message) {
  this.addEventListener("message", onReply);
  awaited.add(message.id);
  holds.push(message.request.split('"do":"hold"').length - 1);
  if (kept) kept.push(() => post.call(this, message));
  else post.call(this, message);
};"""


class Optician(Player):
    """Input in pixels of the bench."""

    def __init__(self, page, level):
        super().__init__(page)
        self.is_on(level)

    def is_on(self, level):
        expect(self.board).to_have_attribute("data-level", str(level))

    def pixels(self, points):
        box = self.board.bounding_box()
        scale = max(box["width"], box["height"]) / 900
        if box["height"] > box["width"]:
            points = [(600 - y, x) for x, y in points]
        return [(box["x"] + scale * x, box["y"] + scale * y) for x, y in points]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def slot(self, name):
        return self.page.locator(f"[data-piece='{name}']")

    def piece(self, name):
        return self.board.locator(f"[data-id='{name}']")

    def middle_of(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def pose(self, name):
        expect(self.piece(name)).to_be_visible()
        return tuple(
            map(float, re.findall(r"[-\d.]+", self.piece(name).get_attribute("transform")))
        )

    def finds(self, name, x, y, angle):
        """Python has the selected piece in this pose, and it is drawn so."""
        expect(self.words).to_contain_text(f"at {x:g}, {y:g}, turned {angle % 360:g}°")
        drawn = f"translate({x:g} {y:g}) rotate({angle % 360:g})"
        expect(self.piece(name)).to_have_attribute("transform", drawn)

    def ring(self, name, turn):
        """A path that turns the selected piece by its ring."""
        x, y, _ = self.pose(name)
        radius = float(self.board.locator(".turning-ring circle").first.get_attribute("r"))
        angles = [radians(turn * n / 3) for n in range(4)]
        return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]

    def colour_at(self, x, y):
        """The light on the bench: red, green, blue and opacity."""
        return self.board.locator(".beams").evaluate(
            """(canvas, at) => [...canvas.getContext("2d")
              .getImageData(...at.map((n) => (n * canvas.width) / 900), 1, 1).data]""",
            [x, y],
        )

    def tab_to(self, locator):
        for _ in range(40):
            if locator.evaluate("(element) => element === document.activeElement"):
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {locator}")


def shortest_turn(start, end):
    return (end - start + 180) % 360 - 180


def presses(amount, sizes):
    """The keys that add up to an amount, given a (step, key down, key up) for each size of step."""
    keys, left = [], abs(amount)
    for step, *pair in sizes:
        count, left = divmod(left, step)
        keys += [pair[amount > 0]] * int(count)
    return keys


def place_by_touch(player, name, pose):
    player.fingers("touchStart", player.middle_of(player.slot(name)))
    for point in player.pixels([(450, 300), pose[:2]]):
        player.fingers("touchMove", point)
    player.fingers("touchEnd")
    expect(player.slot(name)).to_have_attribute("data-out", "")
    player.swipe(player.ring(name, shortest_turn(player.pose(name)[2], pose.angle)))


def win_by_touch(player, number):
    for name, pose in load(number).solution.items():
        place_by_touch(player, name, pose)
    player.sees("solved")


def test_level_one_by_mouse_and_the_next_by_keyboard_with_progress_kept(visit, axe):
    page = visit("#/light?level=1", init_script=SLOW_WORKER, reduced_motion="reduce")
    player, level = Optician(page, 1), load(1)
    ((name, (x, y, angle)),) = level.solution.items()
    start, tutorial = level.movable[name].angle, page.locator(".tutorial")
    lamp = next(piece for piece in level.fixed if piece.kind == "lamp")
    expect(tutorial).to_contain_text("Step 1")
    expect(page.get_by_text("Apply solution")).to_be_hidden()
    assert min(player.colour_at(lamp.x + 60, lamp.y)) > 200, "three bands look white"
    assert player.colour_at(x, y - 100)[3] == 0
    page.mouse.click(*player.pixels([(lamp.x - 18, lamp.y)])[0])
    expect(player.words).to_contain_text("Lamp is fixed")

    player.slot(name).click()
    player.finds(name, 450, 300, start)
    expect(tutorial).to_contain_text("Step 2")
    player.board.hover()
    page.mouse.wheel(0, 100)
    player.finds(name, 450, 300, start + 5)
    page.keyboard.down("Shift")
    player.drag(player.ring(name, -9))
    page.keyboard.up("Shift")
    player.finds(name, 450, 300, start)

    # While Python is silent the piece keeps up with the hand, and only its last pose is sent.
    page.evaluate("kept = []")
    player.drag([(450, 300), *((450 - 10 * n, 250) for n in range(8))], up=False)
    expect(player.piece(name)).to_have_attribute("transform", re.compile(r"translate\(3(79|80)"))
    assert [round(n) for n in player.pose(name)[:2]] == [380, 250]
    page.evaluate("() => { const waiting = kept; kept = null; waiting.forEach((send) => send()) }")
    player.until("holds.filter(Boolean).length >= 2")
    player.press("Escape")
    page.mouse.up()
    player.finds(name, 450, 300, start)
    assert page.evaluate("Math.max(...holds)") <= 2, "one waiting, and one sent on letting go"
    expect(page.get_by_role("dialog")).to_have_count(0)

    player.drag([(450, 300), (450, 200), (450, -20)])
    expect(player.words).to_contain_text(re.compile(r"at 450, \d\d,"))
    player.drag([player.pose(name)[:2], (500, 200)], up=False)
    page.mouse.move(*player.middle_of(player.slot(name)))
    page.mouse.up()
    expect(player.slot(name)).to_have_accessible_name("Mirror, in the tray")

    page.mouse.down()
    player.drag([(450, 300), (x, y)], down=False)
    player.finds(name, x, y, start)
    expect(tutorial).to_contain_text("Step 3")
    axe(page)
    player.drag(player.ring(name, shortest_turn(start, angle)), up=False)
    expect(page.locator(".readouts")).to_contain_text("Lit")
    assert player.colour_at(x, y - 100)[3] > 100, "the beam follows the hand"
    player.sees("playing")
    page.mouse.up()
    player.sees("solved", "Receiver is lit")
    expect(page.get_by_role("dialog")).to_contain_text("3 stars")
    player.press("Enter")

    player.is_on(2)
    level = load(2)
    for name, (x, y, angle) in level.solution.items():
        player.tab_to(player.slot(name))
        player.press("Enter")
        expect(player.slot(name)).to_have_attribute("data-out", "")
        from_x, from_y, start = player.pose(name)
        player.press(*presses(shortest_turn(start, angle), [(5, "q", "e"), (0.5, ",", ".")]))
        for amount, *ways in [(x - from_x, "Left", "Right"), (y - from_y, "Up", "Down")]:
            near = [f"Arrow{way}" for way in ways]
            player.press(*presses(amount, [(10, *(f"Shift+{key}" for key in near)), (1, *near)]))
        # A piece hops over a wall, and so may go further than it was sent.
        player.until("!awaited.size")
        if player.board.get_attribute("data-status") != "solved":
            at_x, at_y, _ = player.pose(name)
            player.press(*presses(x - at_x, [(1, "ArrowLeft", "ArrowRight")]))
            player.press(*presses(y - at_y, [(1, "ArrowUp", "ArrowDown")]))
    player.sees("solved")
    expect(page.get_by_role("dialog")).to_contain_text("Solved")
    player.press("Enter")

    player.is_on(3)
    name = next(name for name in load(3).movable if name not in load(3).start)
    player.tab_to(player.slot(name))
    player.press("Space")
    x, y, angle = player.pose(name)
    player.press("Shift+ArrowUp", ".", "Shift+E")
    snapped = angle // 15 * 15 + 15
    player.finds(name, x, y - 10, snapped)
    player.press("Control+z")
    player.finds(name, x, y - 10, angle + 0.5)
    player.press("Control+Shift+z")
    player.finds(name, x, y - 10, snapped)
    for key in ("Delete", "Backspace", "r"):
        player.press(key)
        expect(player.piece(name)).to_be_hidden()
        player.press("Control+z")
        expect(player.piece(name)).to_be_visible()
        player.press("n")
    player.press("Control+z", "Control+y", "h", "Escape")
    expect(page.get_by_role("dialog")).to_contain_text("Paused")
    player.press("Escape")
    player.saved('"hints":1')

    visit.reload(page)
    player.is_on(3)
    assert player.pose(name) == (x, y - 10, snapped % 360)
    expect(page.locator(".hint-list")).to_contain_text(load(3).hints[0])
    expect(page.locator(".level-goals")).to_contain_text(f"Moves 1 par {load(3).par}")
    player.press("Control+z", "n")
    player.finds(name, x, y - 10, angle + 0.5)


def test_levels_one_and_two_by_touch(visit, axe):
    page = visit("#/light?level=1", phone=True, color_scheme="dark", reduced_motion="reduce")
    player = Optician(page, 1)
    ((name, piece),) = load(1).movable.items()
    player.slot(name).tap()
    player.finds(name, 450, 300, piece.angle)
    for label in ("Turn right", "Turn left finely, −½°", "Nudge left", "Big steps", "Nudge up"):
        player.button(label).tap()
    # The bench is turned a quarter, and the arrows go by the screen.
    player.finds(name, 440, 301, piece.angle + 4.5)
    player.button("Big steps").tap()

    player.fingers("touchStart", player.middle_of(player.button("Nudge right")))
    expect(player.words).to_contain_text(re.compile(r"at 440, 2(9[0-7]|[0-8]\d),"))
    player.fingers("touchEnd")
    player.button("Put back").tap()
    expect(player.piece(name)).to_be_hidden()
    player.button("Undo").tap()
    x, y, _ = player.pose(name)
    player.swipe([(x + 45, y), (x + 45, y - 50), (x + 45, y - 100)])
    player.finds(name, x, y - 100, piece.angle + 4.5)
    player.button("Hint").tap()
    expect(page.get_by_text(load(1).hints[0])).to_be_in_viewport()
    axe(page)

    for width, height in [(844, 390), (320, 568), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(player.board).to_be_in_viewport(ratio=1)
        boxes = page.locator(".workbench button:visible").evaluate_all(
            "(buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) == 16
        for box in boxes:
            assert min(box["width"], box["height"]) >= 44
            assert box["right"] <= width
            assert box["bottom"] <= height

    player.button("Reset").tap()
    expect(player.piece(name)).to_be_hidden()
    win_by_touch(player, 1)
    player.button("Next level").tap()
    player.is_on(2)
    win_by_touch(player, 2)


def test_colour_assist_and_the_authors_buttons_in_forced_colours(visit, axe):
    page = visit(
        "#/light?level=8&debug=1",
        storage={"mazeology.save": {"version": 1, "settings": {"assist": True}}},
        forced_colors="active",
        permissions=["clipboard-read", "clipboard-write"],
    )
    player, level = Optician(page, 8), load(8)
    expect(page.locator(".piece-id")).to_have_count(len(level.scene(level.start)))
    expect(page.locator(".band-numbers").first).to_have_text("R 0.00 · G 0.00 · B 0.00")
    expect(player.words).to_contain_text(re.compile(r"is dark, and wants at least .* at most"))
    player.click("Apply solution")
    player.click("Stay and look")
    assert {"R", "G", "B", "RGB"} <= set(page.locator(".beam-label").all_text_contents())
    player.click("Copy state JSON")
    expect(player.notices).to_contain_text("State copied")
    state = json.loads(page.evaluate("navigator.clipboard.readText()"))
    assert state["solution"] == {name: list(pose) for name, pose in level.solution.items()}
    axe(page)


def test_large_text_keeps_the_strip_on_a_small_screen(visit):
    page = visit(f"#/light?level={COUNT}&debug=1", phone=True)
    player = Optician(page, COUNT)
    page.set_viewport_size({"width": 320, "height": 740})
    page.evaluate("document.documentElement.style.fontSize = '1.75rem'")
    expect(page.locator(".workbench .strip")).to_be_in_viewport(ratio=1)
    assert player.board.bounding_box()["width"] > 200


def test_the_star_says_what_it_asks_and_is_earned_by_finger_after_an_easier_win(visit, axe):
    page = visit("#/light?level=7&debug=1", phone=True, reduced_motion="reduce")
    player, level = Optician(page, 7), load(7)
    expect(page.get_by_text(level.checkpoint.task)).to_be_in_viewport(ratio=1)
    expect(page.locator(".level-goals")).to_contain_text("Star 0% goal 75%")
    place_by_touch(player, "prism", level.solution["prism"])
    card = page.get_by_role("dialog")
    expect(card).to_contain_text("75% of the green light through the star")
    player.click("Try for the third star")
    axe(page)
    place_by_touch(player, "mirror", level.solution["mirror"])
    expect(page.locator(".checkpoint")).to_have_attribute("data-lit", "")
    expect(card).to_contain_text("3 stars")


# For each label, the receiver that is nearest to it.
OWNERS = """() => {
  const middle = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const receivers = [...document.querySelectorAll("#board [data-kind=receiver]")].map(middle);
  return [...document.querySelectorAll(".demand-tag .plate")].map(middle).map(([x, y]) => {
    const distances = receivers.map((at) => Math.hypot(at[0] - x, at[1] - y));
    return distances.indexOf(Math.min(...distances));
  });
}"""


OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(
    "#board, .level-title, .level-goals, .readouts, .bench-notes, .piece-slot, .adjusters button",
  )].map((each) => [each.className, each.getBoundingClientRect()]);
  return parts.flatMap(([name, a], n) => parts.slice(n + 1)
    .filter(([, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
    .map(([other]) => [name, other]));
}"""


def test_phones_show_a_large_bench_its_labels_every_meter_and_the_way_on(visit):
    page = visit("#/light?level=1", phone=True, reduced_motion="reduce")
    for number in (8, 10, 12):
        page.evaluate(f"location.hash = '#/light?level={number}&debug=1'")
        player = Optician(page, number)
        player.press("h", "h", "h")
        player.click("Apply solution")
        player.click("Stay and look")
        for width, height, share in [(360, 640, 0.57), (390, 844, 0.57), (844, 390, 0.92)]:
            page.set_viewport_size({"width": width, "height": height})
            for each in [player.board, *page.locator(".meter, .light-onward").all()]:
                expect(each).to_be_in_viewport(ratio=0.99)
            assert player.board.bounding_box()["height"] > share * height
            owners = page.evaluate(OWNERS)
            assert owners == list(range(page.locator(".readouts li").count())), (number, width)
    for width, height in [(320, 568), (390, 664), (568, 320), (844, 340)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator(".bench-notes").bounding_box()["height"] >= 44
        for each in page.locator(".piece-slot, .adjusters button, .strip button").all():
            if each.is_visible():
                expect(each).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(OVERLAPS) == []
    player.button("Turn left").tap(force=True)
    assert page.locator("#status").bounding_box()["width"] > 100, "a refusal can be seen"


def test_the_boards_focus_outline_is_in_the_pages_ink(visit):
    player = Optician(visit("#/light?level=1", color_scheme="light"), 1)
    player.page.keyboard.press("Tab")
    player.board.focus()
    expect(player.board).to_have_css("outline-style", "solid")
    expect(player.board).to_have_css("outline-color", "rgb(28, 26, 23)")
