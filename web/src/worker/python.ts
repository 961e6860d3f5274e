import "./no-wasm-gc";
import { type Lockfile, loadPyodide, type PyodideConfig } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import { address, Downloads, type RuntimeFile } from "./downloads";
import { override, restoreOverrides } from "./overrides";

/** Filled in by the build. */
declare const RUNTIME: {
  files: Record<"wasm" | "glue" | "stdlib" | "mazeology", RuntimeFile>;
  lock: Lockfile;
};

export type Dispatch = (request: string, attachment?: Uint8Array) => string | Uint8Array;

type Glue = { default: NonNullable<PyodideConfig["createPyodideModule"]> };

const PACKAGE_PATH = "/lib/mazeology.zip";
/** Browsers can't all undo Zstandard. Python's public wrapper would take 20 ms to import. */
const INSTALL = `
import sys
from _zstd import ZstdDecompressor
with open("${PACKAGE_PATH}.zst", "rb") as packed, open("${PACKAGE_PATH}", "wb") as package:
    package.write(ZstdDecompressor().decompress(packed.read()))
sys.path.append(package.name)
`;

/** Compiles WebAssembly while it downloads, if the server names its type as streaming demands. */
async function compile(downloads: Downloads, file: RuntimeFile): Promise<WebAssembly.Module> {
  const response = await downloads.open(file);
  if (response.headers.get("Content-Type") !== "application/wasm") {
    return WebAssembly.compile(await downloads.read(file, response));
  }
  // The compiler gets the response itself: browsers keep compiled code only for a real one.
  const counted = downloads.follow(file, response.clone());
  const [module] = await Promise.all([WebAssembly.compileStreaming(response), counted]);
  return module;
}

/**
 * Pyodide's loader fetches the interpreter and the standard library itself. When either fails it
 * only logs, and then waits for ever. So it is handed what has already arrived, and the promise
 * returned here rejects if the interpreter cannot be instantiated.
 */
function feedLoader(module: WebAssembly.Module, stdlib: Uint8Array<ArrayBuffer>): Promise<never> {
  const stdlibURL = address(RUNTIME.files.stdlib);
  override(self, "fetch", async (url) => new Response(String(url) === stdlibURL ? stdlib : null));
  return new Promise((_, reject) => {
    override(WebAssembly, "instantiateStreaming", async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    });
  });
}

/** Downloads and starts Python, and returns the one function through which the page talks to it. */
export async function startPython(report: (share: number) => void): Promise<Dispatch> {
  const { files, lock } = RUNTIME;
  const downloads = new Downloads(Object.values(files), report);
  const arrived = Promise.all([
    compile(downloads, files.wasm),
    downloads.script<Glue>(files.glue),
    downloads.gunzip(files.stdlib),
    downloads.read(files.mazeology),
  ]);
  const [module, glue, stdlib, mazeology] = await Promise.race([arrived, downloads.stalled()]);

  const refused = feedLoader(module, stdlib);
  const loaded = loadPyodide({
    indexURL: new URL(".", location.href).href,
    stdLibURL: address(files.stdlib),
    lockFileContents: lock,
    createPyodideModule: glue.default,
    fsInit: async (fileSystem, { sitePackages }) => {
      fileSystem.writeFile(`${PACKAGE_PATH}.zst`, mazeology);
      fileSystem.writeFile(`${sitePackages}/sitecustomize.py`, "import gc; gc.disable()");
    },
  });
  const pyodide = await Promise.race([loaded, refused]).finally(restoreOverrides);
  pyodide.runPython(INSTALL);

  const handle: (request: string, attachment?: Uint8Array) => string | PyBuffer =
    pyodide.pyimport("mazeology.app.dispatch").handle;
  // Starting makes no garbage, and what it makes lasts. So the collector has been off since Python
  // read sitecustomize.py, and need never look at any of it.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  return (request, attachment) => {
    const reply = handle(request, attachment);
    if (typeof reply === "string") return reply;
    try {
      return reply.toJs();
    } finally {
      reply.destroy();
    }
  };
}
