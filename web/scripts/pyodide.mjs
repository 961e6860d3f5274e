// Runs a Python script in Pyodide, with the checkout as its working directory.
//
//   node pyodide.mjs STDLIB_ZIP SCRIPT [ARGUMENT…]

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [stdLibURL = "", ...argv] = process.argv.slice(2);

const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.FS.chdir("/checkout");
pyodide.pyimport("sys").argv = pyodide.toPy(argv);
// Pyodide's own writer calls writeSync, which fails on a full pipe.
pyodide.setStdout({ batched: console.log });

try {
  const [filename = ""] = argv;
  pyodide.runPython(pyodide.FS.readFile(filename, { encoding: "utf8" }), { filename });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
