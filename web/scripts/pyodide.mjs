// Runs a Python script in Pyodide, with the checkout as its working directory.
//
//   node pyodide.mjs STDLIB_ZIP IMPORT_PATH SCRIPT [ARGUMENT…]

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [stdLibURL = "", importPath = "", ...argv] = process.argv.slice(2);

const env = {
  PYTHONHASHSEED: "0", // The same bytecode from every build.
  PYTHONNODEBUGRANGES: "1", // Smaller bytecode: tracebacks keep their lines but not their columns.
};
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.FS.chdir("/checkout");
const sys = pyodide.pyimport("sys");
sys.argv = pyodide.toPy(argv);
for (const entry of importPath.split(":").filter(Boolean)) sys.path.append(`/checkout/${entry}`);
// Pyodide's own writer calls writeSync, which fails on a full pipe.
pyodide.setStdout({ batched: console.log });

try {
  const [filename = ""] = argv;
  pyodide.runPython(pyodide.FS.readFile(filename, { encoding: "utf8" }), { filename });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
