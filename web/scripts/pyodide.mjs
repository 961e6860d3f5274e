// Runs a Python script in Pyodide, with the checkout as its working directory.
// If the script ends in a call of a coroutine, that is awaited.
//
//   node pyodide.mjs STDLIB_ZIP IMPORT_PATH OPTIMIZATION_LEVEL SCRIPT [ARGUMENT…]

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [stdLibURL = "", importPath = "", level = "0", ...argv] = process.argv.slice(2);

const env = {
  PYTHONOPTIMIZE: level,
  // With these two, every build makes the same bytecode.
  PYTHONHASHSEED: "0",
  SOURCE_DATE_EPOCH: "315532800", // 1980, the earliest date in a zip.
  PYTHONNODEBUGRANGES: "1", // Smaller bytecode: tracebacks keep their lines but not their columns.
};
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.FS.chdir("/checkout");
const sys = pyodide.pyimport("sys");
sys.argv = pyodide.toPy(argv);
// The tools are imported from folders, and start several times sooner once compiled.
sys.pycache_prefix = "/checkout/.cache/pycache";
sys.dont_write_bytecode = false;
for (const entry of importPath.split(":").filter(Boolean)) sys.path.append(`/checkout/${entry}`);
// Pyodide's own writer calls writeSync, which fails on a full pipe.
pyodide.setStdout({ batched: console.log });

try {
  const [filename = ""] = argv;
  await pyodide.runPython(pyodide.FS.readFile(filename, { encoding: "utf8" }), { filename });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
