"""A player's hands, for tests of Draw."""

from playwright.sync_api import expect

from mazeology.draw.graph import MazeGraph
from mazeology.formats.codes import pack_walls, read_code
from tests.app.page import waypoints
from tests.lines import branches

CODE = "square.8x8.backtracker.23"


def link(code=CODE, *, walls=False):
    extra = f"&walls={pack_walls(read_code(code).carve())}" if walls else ""
    return f"#/draw?maze={code}{extra}"


class Player:
    """Real mouse and touch input on `#board`, in cells."""

    def __init__(self, page):
        self.page = page
        self.board = page.locator("#board")
        self.words = page.locator("#status")
        self.notices = page.locator("#notices")
        self.cdp = page.context.new_cdp_session(page)

    @property
    def code(self):
        self.page.wait_for_selector("#board[data-maze]", state="attached")
        return self.board.get_attribute("data-maze")

    @property
    def graph(self):
        return MazeGraph(read_code(self.code).carve())

    def along(self, cells):
        return waypoints(self.graph, cells)

    def solution(self, start=0, end=None):
        return self.along(self.graph.solution[start:end])

    def wrong_turn(self, depth=3):
        """The place of a fork some way along the solution, and cells of its wrong branch."""
        return next((p, cells) for p, cells in branches(self.graph, depth) if p >= 4)

    def pixels(self, points):
        a, d, e, f = self.board.evaluate(
            "(board) => { const m = board.getScreenCTM(); return [m.a, m.d, m.e, m.f] }"
        )
        return [(a * x + e, d * y + f) for x, y in points]

    def drag(self, points, *, down=True, up=True, button="left"):
        mouse = self.page.mouse
        first, *rest = self.pixels(points)
        mouse.move(*first)
        if down:
            mouse.down(button=button)
        for point in rest:
            mouse.move(*point)
        if up:
            mouse.up(button=button)

    def fingers(self, kind, *pixels):
        """One touch event, with every finger that is on the screen."""
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(pixels)]
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, points, *, end="touchEnd"):
        first, *rest = self.pixels(points)
        self.fingers("touchStart", first)
        for point in rest:
            self.fingers("touchMove", point)
        if end:
            self.fingers(end)

    def stylus(self, kind, point, *, pressed=True):
        ((x, y),) = self.pixels([point])
        event = {"type": kind, "x": x, "y": y, "pointerType": "pen", "clickCount": 1}
        held = pressed and kind != "mouseReleased"
        event |= {"button": "left" if pressed else "none", "buttons": int(held)}
        self.cdp.send("Input.dispatchMouseEvent", event)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, name):
        self.page.get_by_role("button", name=name).click()

    def more(self, *names):
        self.click("More")
        for name in names:
            self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def sees(self, status, words=None):
        expect(self.board).to_have_attribute("data-status", status)
        if words:
            expect(self.words).to_contain_text(words)

    def sees_lines(self, count):
        expect(self.page.locator("#ink > g")).to_have_count(count)

    def ink(self):
        return self.page.eval_on_selector_all(
            "#ink path", "(paths) => paths.map((path) => path.getAttribute('d'))"
        )

    def saved(self, text):
        """Wait until the stored save holds this text."""
        self.until("localStorage.getItem('mazeology.save')?.includes(argument)", text)

    def until(self, expression, argument=None):
        """Wait for an expression to be true. Playwright's own way needs eval, which CSP bars."""
        for _ in range(600):
            if self.page.evaluate(f"(argument) => Boolean({expression})", argument):
                return
            self.page.wait_for_timeout(40)
        raise AssertionError(f"Never true: {expression} with {argument!r}")
