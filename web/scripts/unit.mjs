// Runs web/tests/**/*.test.ts with Node's test runner. Node 20 can't read TypeScript, so esbuild
// bundles each first. Arguments keep only the files whose paths contain one of them.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const folder = fileURLToPath(new URL("../tests", import.meta.url));
const wanted = process.argv.slice(2);
const entryPoints = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .filter((name) => !wanted.length || wanted.some((part) => name.includes(part)))
  .map((name) => join(folder, name));
const outdir = mkdtempSync(join(tmpdir(), "mazeology-"));
try {
  const { metafile } = await build({
    entryPoints,
    outdir,
    bundle: true,
    platform: "node",
    format: "esm",
    outExtension: { ".js": ".mjs" },
    sourcemap: "inline",
    metafile: true,
  });
  const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
  const files = Object.keys(metafile.outputs);
  const { status } = spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" });
  process.exitCode = files.length ? (status ?? 1) : 1;
} finally {
  rmSync(outdir, { recursive: true });
}
