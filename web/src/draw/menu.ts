/** Draw's part of the More menu. */

import dailyIcon from "lucide-static/icons/calendar.svg";
import openIcon from "lucide-static/icons/camera.svg";
import circleIcon from "lucide-static/icons/circle.svg";
import heartIcon from "lucide-static/icons/heart.svg";
import hexIcon from "lucide-static/icons/hexagon.svg";
import resumeIcon from "lucide-static/icons/history.svg";
import shareIcon from "lucide-static/icons/link.svg";
import printIcon from "lucide-static/icons/printer.svg";
import redoIcon from "lucide-static/icons/redo-2.svg";
import saveIcon from "lucide-static/icons/save.svg";
import shapeIcon from "lucide-static/icons/shapes.svg";
import squareIcon from "lucide-static/icons/square.svg";
import recordsIcon from "lucide-static/icons/timer.svg";
import triangleIcon from "lucide-static/icons/triangle.svg";
import type { BestTimes, DrawView } from "../boundary/draw";
import { DRAW_SHAPES, LONGEST_SHARED_FILE } from "../boundary/shared";
import { chooseMaze } from "../opening/choose";
import { openDialog, tableRow } from "../shell/dialog";
import { button, html, icon } from "../shell/dom";
import { engine } from "../shell/engine";
import { copyLink, offerFile } from "../shell/files";
import type { MenuItem } from "../shell/mode";
import { nameOf } from "../shell/names";
import { notify } from "../shell/notices";
import { formatTime, today } from "../shell/numbers";
import { printSheet } from "../shell/print";
import { lazily } from "../shell/router";
import { decodeBase64 } from "./ready-made";
import type { Choice, ShownMaze } from "./types";

/** What the menu needs of Draw. */
export interface MenuContext {
  maze?: ShownMaze;
  view?: DrawView;
  /** What New deals. */
  choice: Choice;
  deal(changes: Partial<Choice>): void;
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

function timesOf(title: string, best: Record<string, BestTimes>): HTMLElement {
  const time = (value?: number) => [
    html("span", { class: "figure" }, value ? formatTime(value) : "–"),
  ];
  const head = html("th", { scope: "rowgroup", colspan: 3 }, html("strong", {}, title));
  const rows = Object.entries(best).map(([level, { hinted, plain }]) =>
    tableRow(nameOf(level), time(hinted), time(plain)),
  );
  return html("tbody", {}, html("tr", {}, head), ...rows);
}

async function openRecords(shape: string): Promise<void> {
  await engine.awaited();
  const records = await engine.ask("draw", "records", { today: today(), shape });
  const { best, others, tricky, streak } = records;
  const heads = ["Best times", "With hints", "Without"].map((name) =>
    html("th", { scope: "col" }, name),
  );
  const shapes = Object.entries({ [shape]: best, ...others }).map(([each, times]) =>
    timesOf(nameOf(each), times),
  );
  for (const [each, times] of Object.entries(tricky)) {
    shapes.push(timesOf(`${nameOf(each)}, Tricky`, times));
  }
  openDialog("Records", [
    html("table", {}, html("thead", {}, html("tr", {}, ...heads)), ...shapes),
    html("h3", {}, `Daily streak: ${streak} ${streak === 1 ? "day" : "days"}`),
    html("p", {}, records.today),
  ]);
}

function choose(draw: MenuContext, shape: string, outline: string): void {
  engine.set("shape", shape);
  engine.set("outline", outline);
  draw.deal({ shape, outline });
}

function outlineButton(draw: MenuContext): HTMLElement {
  const control = button("Shape", () => {
    control.closest("dialog")?.close();
    void lazily(async () =>
      (await import("./outlines")).openOutlines(draw.choice, (...chosen) =>
        choose(draw, ...chosen),
      ),
    );
  });
  control.prepend(icon(heartIcon));
  control.title = "A heart, a name, your own picture…";
  return control;
}

function shapeChooser(draw: MenuContext): HTMLElement {
  const choices = Object.entries(DRAW_SHAPES).map(([shape, name]) => {
    const choice = button(name, () => {
      choice.closest("dialog")?.close();
      choose(draw, shape, "");
    });
    choice.prepend(icon(ICONS[shape] ?? shapeIcon));
    choice.setAttribute(
      "aria-pressed",
      String(shape === draw.choice.shape && !draw.choice.outline),
    );
    return choice;
  });
  return html("div", { class: "choices", role: "group", "aria-label": "Shape" }, ...choices);
}

function trickySwitch(draw: MenuContext): HTMLElement {
  const checked = draw.choice.tricky;
  const input = html("input", { type: "checkbox", role: "switch", class: "switch", checked });
  input.addEventListener("change", () => {
    engine.set("tricky", input.checked);
    draw.deal({ tricky: input.checked });
  });
  return html("label", { class: "row", title: "Mazes made to deceive" }, "Tricky", input);
}

function saveFile(file: string): void {
  const bytes = Uint8Array.from(decodeBase64(file), (byte) => byte.charCodeAt(0));
  void offerFile("maze.maze", bytes, "application/octet-stream");
}

function share({ code, walls, file }: ShownMaze): void {
  if (code) void copyLink(`#/draw?maze=${code}${walls ? `&walls=${walls}` : ""}`);
  else if (!file || file.length <= LONGEST_SHARED_FILE) void copyLink(`#/draw?file=${file}`);
  else {
    const save = { label: "Save as a file", act: () => saveFile(file) };
    notify("This maze is too large for a link. Send it as a file instead.", save);
  }
}

export function drawMenu(draw: MenuContext): (MenuItem | HTMLElement)[] {
  const { maze } = draw;
  const file = maze?.file;
  const items = [
    { label: "Open a maze", icon: openIcon, act: () => chooseMaze("draw") },
    { label: "Daily maze", icon: dailyIcon, act: draw.daily },
    maze && { label: "Share", icon: shareIcon, act: () => share(maze) },
    file && { label: "Save as a file", icon: saveIcon, act: () => saveFile(file) },
    maze && { label: "Print", icon: printIcon, act: () => printSheet("draw") },
    { label: "Records", icon: recordsIcon, act: () => openRecords(draw.choice.shape) },
    draw.view?.canRedo && { label: "Redo", icon: redoIcon, act: draw.redo },
    draw.view?.canResume && {
      label: "Resume a drawing",
      icon: resumeIcon,
      act: draw.resume,
    },
  ];
  return [
    shapeChooser(draw),
    html("div", { class: "variety" }, outlineButton(draw), trickySwitch(draw)),
    ...items.filter((item) => typeof item === "object" && item !== null),
  ];
}
