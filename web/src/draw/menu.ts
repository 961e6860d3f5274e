/** Draw's part of the More menu. */

import dailyIcon from "lucide-static/icons/calendar.svg";
import resumeIcon from "lucide-static/icons/history.svg";
import shareIcon from "lucide-static/icons/link.svg";
import redoIcon from "lucide-static/icons/redo-2.svg";
import recordsIcon from "lucide-static/icons/timer.svg";
import { openDialog, tableRow } from "../shell/dialog";
import { html } from "../shell/dom";
import { engine } from "../shell/engine";
import { copyLink } from "../shell/files";
import type { MenuItem } from "../shell/mode";
import { formatTime, freshSeed, today } from "../shell/numbers";
import { type DrawMode, levelName } from "./mode";

interface Records {
  best: Record<string, { hinted?: number; plain?: number }>;
  streak: number;
  doneToday: boolean;
}

async function openRecords(): Promise<void> {
  await engine.awaited();
  const { best, streak, doneToday } = await engine.ask<Records>("draw", "records", {
    today: today(),
  });
  const time = (value?: number) => [
    html("span", { class: "figure" }, value ? formatTime(value) : "–"),
  ];
  const heads = ["Level", "With hints", "Without"].map((name) =>
    html("th", { scope: "col" }, name),
  );
  const rows = Object.entries(best).map(([level, { hinted, plain }]) =>
    tableRow(levelName(level), time(hinted), time(plain)),
  );
  openDialog("Records", [
    html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows)),
    html("h3", {}, `Daily streak: ${streak} ${streak === 1 ? "day" : "days"}`),
    html("p", {}, doneToday ? "Today’s maze is solved." : "Today’s maze is waiting."),
  ]);
}

export function drawMenu(draw: DrawMode): (MenuItem | HTMLElement)[] {
  const { code, walls } = draw.board.maze ?? {};
  const share = () => copyLink(`#/draw?maze=${code}${walls ? `&walls=${walls}` : ""}`);
  const daily = () => draw.request("daily", { today: today(), seed: freshSeed() });
  const items = [
    { label: "Daily maze", icon: dailyIcon, act: daily },
    code && { label: "Share", icon: shareIcon, act: share },
    { label: "Records", icon: recordsIcon, act: openRecords },
    draw.view?.canRedo && { label: "Redo", icon: redoIcon, act: draw.actions.redo },
    draw.view?.canResume && {
      label: "Resume a drawing",
      icon: resumeIcon,
      act: draw.actions.resume,
    },
  ];
  return items.filter((item) => typeof item === "object" && item !== null);
}
