"""Starts the engine's worker inside a wrapper that notes what WebAssembly it really runs."""

SPY = """
const modules = [];
let fallbackCalls = 0;
const noteExports = (instance) => modules.push(Object.keys(instance.exports));

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const trampoline = imports?.env?._PyEM_TrampolineCall_JS;
  if (trampoline) {
    const counted = (...values) => (fallbackCalls++, trampoline(...values));
    const env = new Proxy(imports.env, {
      get: (env, name) => (name === "_PyEM_TrampolineCall_JS" ? counted : env[name]),
    });
    return instantiate(module, { ...imports, env });
  }
  const result = await instantiate(module, imports);
  noteExports(result.instance ?? result);
  return result;
};
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, values) {
    const instance = new Instance(...values);
    noteExports(instance);
    return instance;
  },
});

const post = self.postMessage.bind(self);
self.postMessage = (message) => post({ ...message, modules, fallbackCalls });
"""

PING = """(url) => new Promise((resolve) => {
  const worker = new Worker(url, { type: "module" });
  const request = JSON.stringify({ to: "engine", do: "ping" });
  worker.onmessage = ({ data }) => {
    if (data.kind === "ready") worker.postMessage({ id: 1, request });
    else if (data.kind !== "progress") resolve(data);
  };
})"""

GC_EXPORTS = {"trampoline_call", "Jsv_GetError_import", "JsvError_Check"}


def serve_spy(server, built):
    """Serve an empty page and the wrapper. Return a script that pings Python through it."""
    (worker,) = built.glob("maze-assets/worker-*.js")
    wrapper = f'import "./spy.js"; import "./{worker.name}";'
    server.extra["/mazeology/index.html"] = b"<link rel=icon href=robots.txt>"
    server.extra["/mazeology/maze-assets/spy.js"] = SPY.encode()
    server.extra["/mazeology/maze-assets/wrapper.js"] = wrapper.encode()
    return f'({PING})("maze-assets/wrapper.js")'


def helper_exports(reply):
    """What the modules beside the interpreter export, less Emscripten's wrappers of callbacks."""
    return {name for exports in reply["modules"] for name in exports} - {"f"}
