// What the build gives to the page's code. See web/scripts/bundle.mjs.

/** The engine's module worker, relative to the page. */
declare const WORKER_URL: string;

/** Ready-made mazes, as `tools/site/stock.py` lays them out. Only `usual` is kept offline. */
declare const STOCK: Record<"usual" | "other", { folder: string; shards: number }>;

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "*.svg" {
  const markup: string;
  export default markup;
}

declare module "*.css?url" {
  const href: string;
  export default href;
}
