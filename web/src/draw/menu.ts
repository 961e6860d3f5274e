/** Draw's part of the More menu. */

import dailyIcon from "lucide-static/icons/calendar.svg";
import circleIcon from "lucide-static/icons/circle.svg";
import hexIcon from "lucide-static/icons/hexagon.svg";
import resumeIcon from "lucide-static/icons/history.svg";
import shareIcon from "lucide-static/icons/link.svg";
import printIcon from "lucide-static/icons/printer.svg";
import redoIcon from "lucide-static/icons/redo-2.svg";
import shapeIcon from "lucide-static/icons/shapes.svg";
import squareIcon from "lucide-static/icons/square.svg";
import recordsIcon from "lucide-static/icons/timer.svg";
import triangleIcon from "lucide-static/icons/triangle.svg";
import type { BestTimes, DrawView } from "../boundary/draw";
import { DRAW_SHAPES } from "../boundary/shared";
import { openDialog, tableRow } from "../shell/dialog";
import { button, html, icon } from "../shell/dom";
import { engine } from "../shell/engine";
import { copyLink } from "../shell/files";
import type { MenuItem } from "../shell/mode";
import { nameOf } from "../shell/names";
import { formatTime, today } from "../shell/numbers";
import { printSheet } from "../shell/print";
import type { ShownMaze } from "./types";

/** What the menu needs of Draw. */
export interface MenuContext {
  maze?: ShownMaze;
  view?: DrawView;
  /** The shape that New deals. */
  shape: string;
  deal(shape: string): void;
  daily(): void;
  redo(): void;
  resume(): void;
}

const ICONS: Record<string, string> = {
  square: squareIcon,
  hex: hexIcon,
  triangle: triangleIcon,
  circle: circleIcon,
};

function timesOf(shape: string, best: Record<string, BestTimes>): HTMLElement {
  const time = (value?: number) => [
    html("span", { class: "figure" }, value ? formatTime(value) : "–"),
  ];
  const head = html("th", { scope: "rowgroup", colspan: 3 }, html("strong", {}, nameOf(shape)));
  const rows = Object.entries(best).map(([level, { hinted, plain }]) =>
    tableRow(nameOf(level), time(hinted), time(plain)),
  );
  return html("tbody", {}, html("tr", {}, head), ...rows);
}

async function openRecords(shape: string): Promise<void> {
  await engine.awaited();
  const records = await engine.ask("draw", "records", { today: today(), shape });
  const { best, others, streak } = records;
  const heads = ["Best times", "With hints", "Without"].map((name) =>
    html("th", { scope: "col" }, name),
  );
  const shapes = Object.entries({ [shape]: best, ...others }).map((each) => timesOf(...each));
  openDialog("Records", [
    html("table", {}, html("thead", {}, html("tr", {}, ...heads)), ...shapes),
    html("h3", {}, `Daily streak: ${streak} ${streak === 1 ? "day" : "days"}`),
    html("p", {}, records.today),
  ]);
}

function shapeChooser(draw: MenuContext): HTMLElement {
  const choices = Object.entries(DRAW_SHAPES).map(([shape, name]) => {
    const choice = button(name, () => {
      choice.closest("dialog")?.close();
      engine.set("shape", shape);
      draw.deal(shape);
    });
    choice.prepend(icon(ICONS[shape] ?? shapeIcon));
    choice.setAttribute("aria-pressed", String(shape === draw.shape));
    return choice;
  });
  return html("div", { class: "choices", role: "group", "aria-label": "Shape" }, ...choices);
}

export function drawMenu(draw: MenuContext): (MenuItem | HTMLElement)[] {
  const { code, walls, file } = draw.maze ?? {};
  const share = () =>
    copyLink(code ? `#/draw?maze=${code}${walls ? `&walls=${walls}` : ""}` : `#/draw?file=${file}`);
  const items = [
    { label: "Daily maze", icon: dailyIcon, act: draw.daily },
    (code || file) && { label: "Share", icon: shareIcon, act: share },
    draw.maze && { label: "Print", icon: printIcon, act: () => printSheet("draw") },
    { label: "Records", icon: recordsIcon, act: () => openRecords(draw.shape) },
    draw.view?.canRedo && { label: "Redo", icon: redoIcon, act: draw.redo },
    draw.view?.canResume && {
      label: "Resume a drawing",
      icon: resumeIcon,
      act: draw.resume,
    },
  ];
  return [shapeChooser(draw), ...items.filter((item) => typeof item === "object" && item !== null)];
}
