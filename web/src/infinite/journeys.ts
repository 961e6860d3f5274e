/** The list of the player's journeys, from which any can be taken up again. */

import { MOST_JOURNEYS, type PositionRecord } from "../boundary/infinite";
import { openDialog } from "../shell/dialog";
import { button, html } from "../shell/dom";
import { engine } from "../shell/engine";
import { written } from "./fields";
import { stepsTaken } from "./status";

export async function openJourneys(takeUp: (journey: PositionRecord) => void): Promise<void> {
  await engine.awaited();
  const { journeys, current } = await engine.ask("infinite", "journeys");
  const rows = journeys.map((journey, number) => {
    const row = button("", () => {
      dialog.close();
      takeUp(journey);
    });
    const place = [journey.x, journey.y].map((digits) => written(BigInt(digits))).join(" · ");
    const here = number === current ? ", where you are" : "";
    row.append(
      html("strong", {}, stepsTaken(journey.steps) || "No steps"),
      html("span", {}, `${journey.giant ? "Giant" : "Infinite"} ${journey.seed}${here}`),
      html("span", { class: "figure" }, place),
    );
    return row;
  });
  const about = rows.length
    ? `A step after a jump begins a new journey. The latest is kept, and the ${MOST_JOURNEYS - 1} longest.`
    : "Take a step, and your journey is kept here.";
  const dialog = openDialog("Journeys", [...rows, html("p", {}, about)], "journeys");
}
