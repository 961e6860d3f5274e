import re
from itertools import islice, pairwise

from playwright.sync_api import expect

from mazeology.infinite import Journey, World
from tests.browser.exploring import Explorer

AMBER, GREY = (217, 138, 0), (220, 216, 207)
HEADINGS = {(0, -1): "Up", (1, 0): "Right", (0, 1): "Down", (-1, 0): "Left"}
FAR, LAST = 10**100, 10**12 - 1
NOTE_COUNTS = """(steps) => {
  window.counts = [];
  const note = () => counts.push(Number(steps.textContent.replace(/\\D/g, "")));
  const all = { childList: true, characterData: true, subtree: true };
  new MutationObserver(note).observe(steps, all);
}"""


class Traveller(Explorer):
    def is_at(self, x, y):
        expect(self.page).to_have_url(re.compile(rf"&at={x},{y}(&giant=1)?$"))

    def go(self, x, y):
        self.field("X").fill(x)
        self.enter("Y", y)

    def settle(self):
        self.page.wait_for_selector("#board[data-drawn]:not([data-moving])")

    def has_taken(self, steps):
        expect(self.page.locator(".steps")).to_have_text(steps)


def route(world, count, x=0, y=0):
    return list(islice(Journey(world, x, y), count))


def steps(cells):
    return [(bx - ax, by - ay) for (ax, ay), (bx, by) in pairwise(cells)]


def test_the_map_is_exact_far_away_and_refuses_what_is_not_there(visit, axe):
    me = Traveller(visit("#/infinite?seed=7&at=0,0", reduced_motion="reduce"))
    me.go("1e100", "1,000")
    me.is_at(FAR, 1000)
    me.settle()
    window, picture = World(7).window(FAR - 5, 995, 10, 10), me.picture()
    for cell, sides in enumerate(window.sides):
        x = picture.width // 2 + (cell % 10 - 5) * 28 + 14
        y = picture.height // 2 + (cell // 10 - 5) * 28
        assert (picture.getpixel((x, y))[0] > 160) == bool(sides & 2)

    me.press("f")
    expect(me.page.locator(".scale")).to_contain_text("observable universe")
    me.press("f", *"------++++++")
    expect(me.page.locator(".scale")).to_contain_text("51 m")
    me.is_at(FAR, 1000)
    me.press("Shift+ArrowRight")
    me.is_at(FAR + 1, 1000)
    me.page.mouse.move(700, 400)
    me.page.mouse.down()
    me.page.mouse.move(700 + 280, 400 - 56)
    me.page.mouse.up()
    me.is_at(FAR - 9, 1002)

    for text, reason in (("-4", "negative"), ("1e1000", "1,000 digits")):
        me.go(text, "0")
        expect(me.field("X")).to_have_accessible_description(re.compile(reason))
        expect(me.field("X")).to_be_focused()
    axe(me.page)
    me.is_at(FAR - 9, 1002)
    me.go("9" * 1000, "0")
    me.is_at("9" * 1000, 0)
    me.settle()

    me.click("Giant")
    me.is_at(0, 0)
    me.go("0", "1e12")
    expect(me.field("Y")).to_have_accessible_description(re.compile("outside Giant"))
    me.go(str(LAST - 1), str(LAST))
    me.is_at(LAST - 1, LAST)
    me.field("Speed").fill("11")
    me.click("Autopilot")
    me.sees("solved", "exit")
    expect(me.words).not_to_contain_text("Solved")
    me.click("Fly out")
    expect(me.page.locator(".scale")).to_contain_text("billion km")
    me.click("Route")
    me.sees_colour(AMBER)

    me.go("", "5")
    me.click("Centre")
    expect(me.page.locator(".reason")).to_be_empty()
    me.more("Back to the start")
    me.is_at(0, 0)
    me.field("Speed").click()
    speed = me.field("Speed").input_value()
    me.press(f"Arrow{HEADINGS[steps(route(World.giant(7), 2))[0]]}")
    me.has_taken("1 step")
    me.page.reload()
    expect(me.page.get_by_role("button", name="Route")).to_have_attribute("aria-pressed", "true")
    expect(me.field("Speed")).to_have_value(speed)
    me.more("Journeys")
    axe(me.page)
    me.page.get_by_role("button", name="999,999,999,999").click()
    me.is_at(LAST, LAST)


def test_walking_and_autopilot_keep_to_the_route_through_a_crash_and_offline(visit, server):
    me = Traveller(visit("#/infinite?seed=7&at=0,0&giant=1", service_workers=True))
    world = World.giant(7)
    me.settle()
    me.press("ArrowUp", *[f"Arrow{HEADINGS[step]}" for step in steps(route(world, 6))])
    me.has_taken("5 steps")
    me.is_at(*route(world, 6)[-1])

    me.press("p")
    expect(me.page.locator(".left")).to_contain_text("billion years")
    me.sees_colour(GREY)
    visit.allow("planted")
    with me.page.expect_worker():
        me.page.workers[0].evaluate("setTimeout(() => { throw new Error('planted') })")
    me.page.locator(".steps").evaluate(NOTE_COUNTS)
    me.press(*"." * 9)
    me.has_taken(re.compile(r"[2-9]\d,\d{3} steps"))
    me.press("p")
    expect(me.words).not_to_contain_text("Autopilot")
    taken = me.page.locator(".steps").inner_text()
    count = int(re.sub(r"\D", "", taken))
    me.saved(f'"steps":{count}')
    counts = me.page.evaluate("counts")
    assert (counts, counts[-1]) == (sorted(counts), count)
    x, y = route(world, count + 1)[-1]
    expect(me.page).to_have_url(re.compile(f"&at={x},{y}&"))

    me.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    server.offline = True
    me.page.goto("about:blank")
    me.page.goto(f"{server.url}#/infinite")
    me.is_at(x, y)
    me.has_taken(taken)
    me.settle()


def test_a_phone_swipes_to_walk_pinches_to_zoom_and_shares(visit, axe):
    options = {"forced_colors": "active", "permissions": ["clipboard-read", "clipboard-write"]}
    me = Traveller(visit("#/infinite?seed=7&at=550,550", phone=True, **options))
    me.settle()
    axe(me.page)
    assert me.page.locator(".strip").evaluate("(s) => s.scrollWidth <= s.clientWidth")
    cells = route(World(7), 2, 550, 550)
    ((dx, dy),) = steps(cells)
    # Made in one task, so that a busy machine cannot turn the swipe into a slow drag.
    me.board.evaluate(
        """(board, [dx, dy]) => ["down", "move", "up"].forEach((name, n) =>
          board.dispatchEvent(new PointerEvent(`pointer${name}`, { bubbles: true,
            pointerType: "touch", clientX: 200 + 30 * n * dx, clientY: 400 + 30 * n * dy })))""",
        [dx, dy],
    )
    me.is_at(*cells[1])
    me.fingers("touchStart", (100, 400), (300, 400))
    me.fingers("touchMove", (190, 400), (210, 400))
    me.fingers("touchEnd")
    expect(me.page.locator(".scale")).to_contain_text("140 m")
    me.more("Share")
    expect(me.notices).to_contain_text("Link copied")
    assert me.page.evaluate("navigator.clipboard.readText()") == me.page.url
    assert me.page.url.endswith("&zoom=1")
    assert me.notices.bounding_box()["y"] >= me.board.bounding_box()["y"]
    me.page.set_viewport_size({"width": 360, "height": 640})
    me.go(str(LAST), str(LAST))
    me.is_at(LAST, LAST)
    assert me.field("X").evaluate("(field) => field.scrollWidth <= field.clientWidth")


def test_the_map_is_drawn_while_autopilot_plans_far_out_and_a_jump_ends_the_planning(visit):
    me = Traveller(visit("#/infinite?seed=7&at=1e999,1e999", reduced_motion="reduce"))
    me.settle()
    me.press("p")
    expect(me.words).to_contain_text("Planning")
    me.press("r")
    me.page.evaluate("new Promise(requestAnimationFrame)")
    me.settle()
    expect(me.words).to_contain_text("Planning")
    me.go("0", "0")
    me.is_at(0, 0)
    me.sees_colour(AMBER)
    me.press("p")
    me.has_taken(re.compile(r"\d+ steps"))


def test_large_text_on_a_narrow_phone_overlaps_nothing(visit):
    me = Traveller(visit("#/infinite?seed=7&at=0,0&giant=1", phone=True, reduced_motion="reduce"))
    me.settle()
    me.press("p")
    expect(me.page.locator(".left")).to_contain_text("billion years")
    me.press("p")
    for width, text in ((360, 1.5), (320, 2)):
        me.page.set_viewport_size({"width": width, "height": 740})
        me.page.evaluate(f"document.documentElement.style.fontSize = '{0.875 * text}rem'")
        for control in me.page.locator(".which :is(button, input)").all():
            box = control.bounding_box()
            assert box["x"] + box["width"] <= width
        boxes = [me.page.locator(part).bounding_box() for part in (".speed", ".progress", ".scale")]
        assert all(a["y"] + a["height"] <= b["y"] + 0.5 for a, b in pairwise(boxes))
        assert me.board.bounding_box()["height"] > 100


def test_a_newcomer_is_told_how_to_walk_and_a_new_seed_leaves_the_keys_where_they_are_meant(visit):
    me = Traveller(visit("#/infinite?seed=7&at=0,0", reduced_motion="reduce"))
    tip = me.page.get_by_text("Walk with the arrow keys")
    expect(tip).to_be_visible()
    me.enter("Seed", "9")
    cells = route(World(9), 2)
    me.press(f"Arrow{HEADINGS[steps(cells)[0]]}")
    me.is_at(*cells[1])
    expect(tip).to_be_hidden()

    me.field("Seed").fill("11")
    me.field("X").fill("12")
    expect(me.page).to_have_url(re.compile("seed=11"))
    me.press("3", "Tab", "4", "Enter")
    me.is_at(123, 4)
    me.enter("Seed", "many")
    expect(me.field("Seed")).to_have_accessible_description(re.compile("seed"))
    expect(me.field("Seed")).to_be_focused()
