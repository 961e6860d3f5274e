// Bundles the page, its styles and both workers. Reads a Job as JSON from standard input, and
// writes the results as JSON to standard output.

import { readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { text } from "node:stream/consumers";
import * as esbuild from "esbuild";
import { ESBUILD_TARGET, lowerCss, oldest } from "./browsers.mjs";
import { expand, WEB } from "./html.mjs";

/**
 * @typedef {object} Job
 * @property {string} folder Where hashed files go, from the page.
 * @property {string} mark The SVG of the site's mark.
 * @property {Record<string, string>} fonts The file in `folder` for each `url("font:NAME")`.
 * @property {unknown} runtime The worker's RUNTIME.
 * @property {unknown} stock The page's STOCK.
 */

/** @type {Job} */
const job = JSON.parse(await text(process.stdin));
const MAIN = "src/main.ts";

/** @type {Record<string, string>} The text of each output, by its address from the page. */
const files = {};

/** @type {Set<string>} The npm packages of which some code is in an output. */
const packages = new Set();

/**
 * Bundles one entry point in memory.
 * @param {string} entry
 * @param {esbuild.BuildOptions} options
 */
function bundle(entry, options = {}) {
  return esbuild.build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    outdir: job.folder,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    legalComments: "none", // The licences are in notices.txt.
    target: ESBUILD_TARGET,
    loader: { ".svg": "text" },
    logLevel: "warning",
    ...options,
    write: false,
    metafile: true,
  });
}

/**
 * Adds a bundle's outputs to the site, and returns the address of the first.
 * @param {Awaited<ReturnType<typeof bundle>>} result
 */
function keep({ outputFiles, metafile }) {
  for (const file of outputFiles) files[`${job.folder}/${basename(file.path)}`] = file.text;
  for (const input of Object.keys(metafile.inputs)) {
    const name = input.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
    if (name) packages.add(name);
  }
  return Object.keys(metafile.outputs)[0] ?? "";
}

/** @type {esbuild.Plugin} */
const fonts = {
  name: "fonts",
  setup(build) {
    build.onResolve({ filter: /^font:/ }, ({ path }) => {
      const file = job.fonts[path.slice("font:".length)];
      return file ? { path: file, external: true } : { errors: [{ text: `There is no ${path}.` }] };
    });
  },
};

/** @type {esbuild.Plugin} */
const lowering = {
  name: "lowering",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: lowerCss(path), loader: "css" }));
  },
};

/** @param {string} path */
async function stylesheet(path) {
  return keep(await bundle(path, { plugins: [fonts, lowering] }));
}

/** @type {esbuild.Plugin} */
const views = {
  name: "views",
  setup(build) {
    build.onLoad({ filter: /\.html$/ }, ({ path }) => ({
      contents: expand(relative(WEB, path), job.mark),
      loader: "text",
    }));
    build.onResolve({ filter: /\.css\?url$/ }, ({ path, resolveDir }) => ({
      path: relative(WEB, resolve(resolveDir, path.slice(0, -"?url".length))),
      namespace: "stylesheet",
    }));
    build.onLoad({ filter: /./, namespace: "stylesheet" }, async ({ path }) => ({
      contents: await stylesheet(join(WEB, path)),
      loader: "text",
    }));
  },
};

/**
 * A file and all that it imports statically, in a metafile's graph of inputs or of outputs.
 * @param {Record<string, {imports: {path: string, kind: string}[]}>} graph
 * @param {string} start
 */
function eager(graph, start) {
  const found = new Set([start]);
  for (const file of found) {
    for (const { path, kind } of graph[file]?.imports ?? []) {
      if (kind === "import-statement") found.add(path);
    }
  }
  return [...found];
}

/**
 * esbuild makes a chunk for each set of entry points that share a file, so every lazy module would
 * split the eager code further. When they all import main.ts, that code stays in one chunk.
 * @param {esbuild.Metafile} metafile The outcome without this plugin.
 * @returns {esbuild.Plugin}
 */
function oneEagerChunk({ inputs, outputs }) {
  const entries = Object.values(outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  const loaded = eager(inputs, MAIN);
  const lazy = entries.filter((entry) => !loaded.includes(entry)).map((path) => join(WEB, path));
  const importMain = `\nimport ${JSON.stringify(join(WEB, MAIN))};`;
  return {
    name: "one-eager-chunk",
    setup(build) {
      build.onLoad({ filter: /\.[jt]s$/ }, ({ path }) =>
        lazy.includes(path)
          ? { contents: readFileSync(path, "utf8") + importMain, loader: "default" }
          : undefined,
      );
    },
  };
}

/**
 * Bundles the page's code, and returns the scripts that it starts with, the entry point first.
 * @param {string} worker
 */
async function page(worker) {
  const options = {
    splitting: true,
    chunkNames: "[name]-[hash]",
    define: { WORKER_URL: JSON.stringify(worker), STOCK: JSON.stringify(job.stock) },
    // Awaiting a lazy module at the top level would deadlock, since that module imports main.ts.
    supported: { "top-level-await": false },
  };
  const draft = await bundle(MAIN, { ...options, plugins: [views], logLevel: "error" });
  const plugins = [views, oneEagerChunk(draft.metafile)];
  const result = await bundle(MAIN, { ...options, plugins });
  keep(result);

  const { outputs } = result.metafile;
  const entry = Object.keys(outputs).find((path) => outputs[path]?.entryPoint === MAIN) ?? "";
  const scripts = eager(outputs, entry);
  const onlyForwards = scripts.length === 2 && !outputs[entry]?.inputs[MAIN];
  if (!onlyForwards) return scripts;
  delete files[entry];
  return scripts.slice(1);
}

/** The inline script that turns old browsers away, in a syntax that they all can read. */
async function tooOldScript() {
  const define = Object.fromEntries(
    Object.entries(oldest).map(([name, version]) => [`OLDEST.${name}`, JSON.stringify(version)]),
  );
  const { outputFiles } = await bundle("src/too-old.ts", { format: "iife", target: "es5", define });
  return outputFiles[0]?.text.trim();
}

async function site() {
  const worker = await bundle("src/worker/worker.ts", {
    define: { RUNTIME: JSON.stringify(job.runtime) },
    external: ["node:*", "ws"], // Pyodide's loader imports these only under Node.
  });
  const scripts = await page(keep(worker));
  const style = await stylesheet("styles/main.css");
  const offline = keep(await bundle("src/offline/service-worker.ts", { format: "iife" }));
  const { [offline]: serviceWorker, ...assets } = files;
  const template = expand("index.html", job.mark);
  const tooOld = await tooOldScript();
  return {
    assets,
    scripts,
    style,
    serviceWorker,
    template,
    tooOld,
    packages: [...packages].sort(),
  };
}

try {
  console.log(JSON.stringify(await site()));
} catch (error) {
  // esbuild has printed its own errors, each with its place in the source.
  if (error instanceof Error && !("errors" in error)) console.error(error.message);
  process.exitCode = 1;
}
