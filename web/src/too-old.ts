// Replaces the page with a plain message in a browser that is older than those we support.
// The build puts this inline and compiles it to ES5, so it has neither `let` nor `const`.

/** Filled in by the build, from web/browsers.json. */
declare var OLDEST: { safari: string; chrome: string; firefox: string };

// Each feature arrived in one of the oldest versions: Safari's, Chrome's and Firefox's, in order.
var isSupported =
  typeof DecompressionStream === "function" &&
  CSS.supports("animation-composition", "add") &&
  CSS.supports("selector(:has(a))");

if (!isSupported) {
  document.documentElement.setAttribute("data-engine", "failed");
  document.documentElement.setAttribute("data-too-old", "");
  document.body.innerHTML =
    '<main class="prose"><h1>This browser is too old for Mazeology</h1>' +
    `<p>It needs Safari ${OLDEST.safari}, Chrome or Edge ${OLDEST.chrome}, ` +
    `Firefox ${OLDEST.firefox}, or anything newer. ` +
    `On an iPhone or iPad, update the system to version ${OLDEST.safari} or later.</p></main>`;
}
