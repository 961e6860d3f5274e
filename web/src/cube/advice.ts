/** What Cube tells the player to do next. */

import type { WalkView } from "../boundary/explore";

type Place = Pick<WalkView, "layer" | "shafts" | "onward" | "inRoom" | "hintAt">;

const SHAFTS = {
  above: { mark: "▲", way: "up", button: "Climb", key: "E" },
  below: { mark: "▽", way: "down", button: "Descend", key: "Q" },
};

const shaftOf = (heading: string) => (heading === "above" ? SHAFTS.above : SHAFTS.below);

export class Advice {
  constructor(
    private readonly place: Place,
    private readonly goalLayer: number,
    private readonly isTouched: boolean,
  ) {}

  invitation(isNovice: boolean): string {
    const { goalLayer, place } = this;
    const where = goalLayer === place.layer ? "" : ` on\u00a0layer\u00a0${goalLayer}`;
    return `Walk from the dot to the ring${where}.${isNovice ? ` ${this.next(true)}` : ""}`;
  }

  /** The way on. A novice has not yet taken a shaft, and is told how until they do. */
  next(isNovice: boolean): string {
    const { layer, shafts, onward, hintAt } = this.place;
    if (onward.length) {
      return `You are on a shaft: press ${onward.map((way) => this.button(way)).join(" or ")}.`;
    }
    if (hintAt !== null) return "";
    if (isNovice) return this.howToLeave;
    return shafts.length ? `You are on layer\u00a0${layer}.` : "";
  }

  /** For a press of Climb or Descend where there is no such shaft. */
  refusal(heading: string): string {
    const { mark, way } = shaftOf(heading);
    const how = this.place.inRoom.includes(heading)
      ? `${this.tap} a lit ${mark} first.`
      : this.next(true);
    return `No shaft goes ${way} from here. ${how}`.trim();
  }

  get unreachable(): string {
    return `Only the lit floor is in reach. ${this.next(true)}`.trim();
  }

  /** It names a shaft that is in reach, and one that leads toward the goal if it can. */
  private get howToLeave(): string {
    const { layer, inRoom, shafts } = this.place;
    const toward = this.goalLayer < layer ? "below" : "above";
    const heading = inRoom.includes(toward) ? toward : inRoom[0];
    if (!heading || this.goalLayer === layer) return `${this.tap} a lit cell to go there.`;
    if (shafts.includes(heading)) return `Press ${this.button(heading)}, or find another shaft.`;
    return `${this.tap} a lit ${shaftOf(heading).mark}, then ${this.button(heading)}.`;
  }

  private get tap(): string {
    return this.isTouched ? "Tap" : "Click";
  }

  private button(heading: string): string {
    const { button, key } = shaftOf(heading);
    return this.isTouched ? button : `${button} (${key})`;
  }
}
