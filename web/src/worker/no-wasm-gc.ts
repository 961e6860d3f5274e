/**
 * On iOS and iPadOS 18, WebKit crashes the tab when Pyodide runs its two small wasm-gc modules.
 * Pyodide has a JavaScript fallback for each, which it takes if the module does not compile. So in
 * WebKit this file makes them fail to compile, until the loader has run.
 *
 * Import it before "pyodide", which compiles one of the two as it is imported.
 */

import { override } from "./overrides";

/** A name that each of the two modules exports. */
const GC_EXPORTS = /trampoline_call|JsvError_Check/;

/** The interpreter holds these names too, but is megabytes long. */
const MOST_BYTES = 4096;

/**
 * Every WebKit counts. An iPad calls itself a Mac, and only `maxTouchPoints`, which a worker lacks,
 * tells them apart. Chromium also says "AppleWebKit", but on iOS no browser says "Chrome/".
 */
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

function refuseGc(bytes: AllowSharedBufferSource): void {
  if (bytes.byteLength <= MOST_BYTES && GC_EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is turned off in WebKit");
  }
}

if (isWebKit) {
  const { compile } = WebAssembly;
  override(WebAssembly, "compile", async (bytes, ...options) => {
    refuseGc(bytes);
    return compile(bytes, ...options);
  });
  const guarded = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes, ...options]) {
      refuseGc(bytes);
      return new Module(bytes, ...options);
    },
  });
  override(WebAssembly, "Module", guarded);
}
