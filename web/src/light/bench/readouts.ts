/** A meter for each demand of each receiver, and the same in words for a screen reader. */

import { BANDS, type Demand, type PieceView, type ReceiverView } from "../../boundary/light";
import { html, setText } from "../../shell/dom";
import { inWords, letterOf, shareOf } from "./demands";

/** A meter's mark stands this far along it, so that too much can be seen as well as too little. */
const MARK = 0.7;

function meter(demand: Demand): [HTMLElement, (state: ReceiverView) => void] {
  const { band, isLimit, amount } = demand;
  const fill = html("i");
  const figure = html("span", { class: "figure" });
  const row = html(
    "div",
    { class: "demand", "data-band": band, "data-limit": isLimit },
    html("b", { "aria-hidden": "true" }, letterOf(band)),
    html("span", { class: "unseen" }, band),
    html("span", { class: "meter" }, fill),
    figure,
    html("span", { class: "amount" }, `${isLimit ? "at most" : "of"} ${amount.toFixed(2)}`),
  );
  const show = ({ light }: ReceiverView) => {
    fill.style.scale = `${Math.min(1, MARK * shareOf(demand, light))} 1`;
    setText(figure, light[band].toFixed(2));
  };
  return [row, show];
}

function stateInWords({ lit, light }: ReceiverView): string {
  if (lit) return "Lit";
  return BANDS.some((band) => light[band]) ? "Not yet" : "Dark";
}

export class Readout {
  readonly root: HTMLElement;
  private readonly meters: ((state: ReceiverView) => void)[];
  private readonly verdict = html("span", { class: "verdict" });
  private readonly numbers = html("p", { class: "band-numbers figure" });

  constructor(readonly piece: PieceView) {
    const meters = (piece.demands ?? []).map(meter);
    this.meters = meters.map(([, show]) => show);
    const number = /\d+$/.exec(piece.name)?.[0] ?? "";
    const badge = html("span", { class: "badge figure", "aria-hidden": "true" }, number);
    const head = html("p", { class: "readout-head" }, piece.name, " ", this.verdict);
    this.root = html("li", {}, badge, head, ...meters.map(([row]) => row), this.numbers);
  }

  show(state: ReceiverView, isAssisted: boolean): void {
    for (const show of this.meters) show(state);
    this.root.toggleAttribute("data-lit", state.lit);
    setText(this.verdict, stateInWords(state));
    this.numbers.hidden = !isAssisted;
    if (!isAssisted) return;
    const numbers = BANDS.map((band) => `${letterOf(band)} ${state.light[band].toFixed(2)}`);
    setText(this.numbers, numbers.join(" · "));
  }

  describe(state: ReceiverView): string {
    const { name, demands = [] } = this.piece;
    if (state.lit) return `${name} is lit.`;
    const has = BANDS.filter((band) => state.light[band]).map(
      (band) => `${state.light[band].toFixed(2)} ${band}`,
    );
    const wants = demands.map(inWords).join(", ");
    return `${name} ${has.length ? `has ${has.join(", ")}` : "is dark"}, and wants ${wants}.`;
  }
}
