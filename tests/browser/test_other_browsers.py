"""Start, draw and solve in Firefox and in WebKit. A missing program skips, or in CI fails."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import mazeology
from mazeology.formats.codes import read_code
from tests.browser.server import RUNTIME
from tests.browser.wasm_spy import GC_EXPORTS, helper_exports, serve_spy

WATCH_FOR_ERRORS = """window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => problems.push(event.violatedDirective));"""


def program(*names):
    """Selenium is always given a path: without one it would download a browser or a driver."""
    found = next(filter(None, map(shutil.which, names)), None)
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return found or give_up(f"There is no {names[0]} on PATH.")


@contextmanager
def firefox():
    program("firefox", "firefox-esr")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    # WebKitGTK has no headless mode.
    with virtual_display() as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(path, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


def wait_for(driver, selector):
    WebDriverWait(driver, 60, 0.1).until(
        lambda _: driver.find_elements(By.CSS_SELECTOR, selector), f"Never there: {selector}"
    )


def drag(driver, points):
    a, d, e, f = driver.execute_script(
        "const m = document.querySelector('#board').getScreenCTM(); return [m.a, m.d, m.e, m.f]"
    )
    first, *rest = [(round(a * x + e), round(d * y + f)) for x, y in points]
    actions = ActionBuilder(driver, duration=0)
    actions.pointer_action.move_to_location(*first).pointer_down()
    for pixel in rest:
        actions.pointer_action.move_to_location(*pixel)
    actions.pointer_action.pointer_up()
    actions.perform()


@pytest.mark.parametrize("start", [firefox, webkit])
def test_start_draw_and_solve(start, site, tmp_path):
    with start() as driver:
        driver.set_window_size(1440, 900)
        driver.get(site)
        driver.execute_script(WATCH_FOR_ERRORS)
        wait_for(driver, "html[data-engine=ready] #board[data-maze]")
        maze = read_code(driver.find_element(By.ID, "board").get_attribute("data-maze")).carve()
        line = [maze.grid.centre(cell) for cell in mazeology.solve(maze).path]
        half = len(line) // 2

        drag(driver, line[: half + 1])
        wait_for(driver, "#board[data-status=on-track] #ink path")
        drag(driver, line[half:])
        wait_for(driver, "#board[data-status=solved]")
        assert "Solved" in driver.find_element(By.ID, "status").text
        driver.save_screenshot(tmp_path / "solved.png")

        driver.find_element(By.CSS_SELECTOR, "[data-do=new]").click()
        wait_for(driver, "#board[data-status=idle]")
        driver.find_element(By.CSS_SELECTOR, "[data-do=solve]").click()
        wait_for(driver, "#board[data-status=auto-solved] #auto[d]")
        driver.save_screenshot(tmp_path / "auto-solved.png")
        assert driver.execute_script("return problems") == []


@pytest.mark.parametrize(("start", "exports"), [(firefox, GC_EXPORTS), (webkit, set())])
def test_only_webkit_takes_the_fallback_for_wasm_gc(start, exports, server, built):
    ping = serve_spy(server, built)
    with start() as driver:
        driver.set_script_timeout(60)
        driver.get(server.url)
        reply = driver.execute_async_script(f"{ping}.then(arguments[0])")
    assert json.loads(reply["reply"])["answer"] is True
    assert helper_exports(reply) == exports
    assert (reply["fallbackCalls"] > 0) == (start is webkit)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_reload_while_the_engine_starts_is_no_crash(start, server):
    server.held.add(RUNTIME)
    with start() as driver:
        driver.get(server.url)
        wait_for(driver, "html[data-engine=loading] #board[data-maze]")
        assert "mazeology.starting." in driver.execute_script(
            "return Object.keys(localStorage) + ''"
        )
        driver.refresh()
        server.release()
        wait_for(driver, "html:not([data-engine=loading])")
        assert driver.find_element(By.TAG_NAME, "html").get_attribute("data-engine") == "ready"
