/** The browser's own Print cannot wait for Python, so a page is laid out beforehand. */

import { engine, reportRefusal } from "../shell/engine";
import { layOut, usualPaper } from "../shell/print";
import type { ExploreGame } from "./game";

/** Lay out the maze on show, and return a way to withdraw the page, ready or not. */
export function preparePrintout(game: ExploreGame): () => void {
  const cancelling = new AbortController();
  const { signal } = cancelling;
  engine.ask(game, "ready_sheet", { paper: usualPaper() }, { signal }).then(
    (printout) => {
      if (printout && !signal.aborted) signal.addEventListener("abort", layOut(printout));
    },
    (error) => signal.aborted || reportRefusal(error),
  );
  return () => cancelling.abort();
}
