/** Draw's part of the More menu. */

import dailyIcon from "lucide-static/icons/calendar.svg";
import circleIcon from "lucide-static/icons/circle.svg";
import hexIcon from "lucide-static/icons/hexagon.svg";
import resumeIcon from "lucide-static/icons/history.svg";
import shareIcon from "lucide-static/icons/link.svg";
import printIcon from "lucide-static/icons/printer.svg";
import redoIcon from "lucide-static/icons/redo-2.svg";
import squareIcon from "lucide-static/icons/square.svg";
import recordsIcon from "lucide-static/icons/timer.svg";
import triangleIcon from "lucide-static/icons/triangle.svg";
import { openDialog, tableRow } from "../shell/dialog";
import { button, html, icon } from "../shell/dom";
import { engine } from "../shell/engine";
import { copyLink } from "../shell/files";
import type { MenuItem } from "../shell/mode";
import { nameOf } from "../shell/names";
import { formatTime, freshSeed, today } from "../shell/numbers";
import { print } from "../shell/print";
import type { DrawMode } from "./mode";

const SHAPES = [
  ["square", "Square", squareIcon],
  ["hex", "Hexagon", hexIcon],
  ["triangle", "Triangle", triangleIcon],
  ["circle", "Circle", circleIcon],
] as const;

interface Records {
  best: Record<string, { hinted?: number; plain?: number }>;
  streak: number;
  doneToday: boolean;
}

async function openRecords(shape: string): Promise<void> {
  await engine.awaited();
  const { best, streak, doneToday } = await engine.ask<Records>("draw", "records", {
    today: today(),
    shape,
  });
  const time = (value?: number) => [
    html("span", { class: "figure" }, value ? formatTime(value) : "–"),
  ];
  const heads = [nameOf(shape), "With hints", "Without"].map((name) =>
    html("th", { scope: "col" }, name),
  );
  const rows = Object.entries(best).map(([level, { hinted, plain }]) =>
    tableRow(nameOf(level), time(hinted), time(plain)),
  );
  openDialog("Records", [
    html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows)),
    html("h3", {}, `Daily streak: ${streak} ${streak === 1 ? "day" : "days"}`),
    html("p", {}, doneToday ? "Today’s maze is solved." : "Today’s maze is waiting."),
  ]);
}

function shapeChooser(draw: DrawMode): HTMLElement {
  const choices = SHAPES.map(([shape, name, markup]) => {
    const choice = button(name, () => {
      choice.closest("dialog")?.close();
      engine.set("shape", shape);
      void draw.deal(undefined, shape);
    });
    choice.prepend(icon(markup));
    choice.setAttribute("aria-pressed", String(shape === draw.shape));
    return choice;
  });
  return html("div", { class: "choices", role: "group", "aria-label": "Shape" }, ...choices);
}

export function drawMenu(draw: DrawMode): (MenuItem | HTMLElement)[] {
  const { code, walls, file } = draw.board.maze ?? {};
  const share = () =>
    copyLink(code ? `#/draw?maze=${code}${walls ? `&walls=${walls}` : ""}` : `#/draw?file=${file}`);
  const daily = () => draw.request("daily", { today: today(), seed: freshSeed() });
  const items = [
    { label: "Daily maze", icon: dailyIcon, act: daily },
    (code || file) && { label: "Share", icon: shareIcon, act: share },
    draw.board.maze && { label: "Print", icon: printIcon, act: () => print("draw", "sheet") },
    { label: "Records", icon: recordsIcon, act: () => openRecords(draw.shape) },
    draw.view?.canRedo && { label: "Redo", icon: redoIcon, act: draw.actions.redo },
    draw.view?.canResume && {
      label: "Resume a drawing",
      icon: resumeIcon,
      act: draw.actions.resume,
    },
  ];
  return [shapeChooser(draw), ...items.filter((item) => typeof item === "object" && item !== null)];
}
