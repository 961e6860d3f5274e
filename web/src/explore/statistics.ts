/** The maze in numbers, under the options. */

import type { StatisticsView } from "../boundary/explore";
import { find, html } from "../shell/dom";
import { count } from "../shell/names";

/** Without `statistics`, they are shown as on their way. */
export function showStatistics(root: HTMLElement, statistics?: StatisticsView): void {
  const { longestIsExact: isExact = true, isEightWay = false } = statistics ?? {};
  const rows = [
    ["Solution length", statistics?.solutionLength],
    ["Decisions", statistics?.decisions],
    ["Expected wasted steps", statistics?.wastedSteps],
    ["Dead ends", statistics?.deadEnds],
    ["Junctions", statistics?.junctions],
    ["Loops", statistics?.loops],
    [isExact ? "Longest path" : "Longest path, at least", statistics?.longestPath],
  ] as const;
  find("dl", root).replaceChildren(
    ...rows.flatMap(([name, value = "…"]) => [
      html("dt", {}, name),
      html("dd", { class: "figure" }, typeof value === "number" ? count(value) : (value ?? "none")),
    ]),
  );
  find(".straight", root).hidden = !isEightWay;
}
