import assert from "node:assert/strict";
import { test } from "node:test";
import { Refused } from "../src/shell/protocol";
import { Questions, type Send } from "../src/shell/questions";
import { Died } from "../src/shell/runtime";

const book = { to: "worksheets", do: "book" };
const dies: Send = () => Promise.reject(new Died());

/** A Python for which every question is task 7. It notes what it is asked. */
function slowPython(): [Send, string[]] {
  const asked: string[] = [];
  const send: Send = async (request) => {
    asked.push(request.do);
    return request.do === "collect" ? { answer: "pages" } : { task: 7 };
  };
  return [send, asked];
}

test("a task reports its progress, and then gives its answer", async () => {
  const [questions, [send], shares] = [new Questions(), slowPython(), [] as number[]];
  const answer = questions.add(book, { onProgress: (share) => shares.push(share) });
  await questions.askNext(send);
  for (const each of [{ 7: 0 }, { 7: 0.5 }, {}]) await questions.follow(each, send);
  assert.deepEqual([await answer, shares, questions.areWorking], ["pages", [0, 0.5], false]);
});

test("an aborted task is ended in Python too", async () => {
  const [questions, [send, asked], control] = [
    new Questions(),
    slowPython(),
    new AbortController(),
  ];
  const rejected = assert.rejects(questions.add(book, { signal: control.signal }), {
    name: "AbortError",
  });
  await questions.askNext(send);
  control.abort();
  await questions.follow({ 7: 0.5 }, send);
  await rejected;
  assert.deepEqual([asked, questions.areWorking], [["book", "collect"], false]);
});

test("a task is begun again on a new worker", async () => {
  const [questions, [send, asked]] = [new Questions(), slowPython()];
  const answer = questions.add(book, {});
  await questions.askNext(send);
  questions.askAgain();
  await questions.askNext(send);
  await questions.follow({}, send);
  assert.deepEqual([await answer, asked], ["pages", ["book", "book", "collect"]]);
});

test("a question that kills two workers is not put to a third", async () => {
  const questions = new Questions();
  const rejected = assert.rejects(questions.add(book, {}), Refused);
  await assert.rejects(questions.askNext(dies), Died);
  await assert.rejects(questions.askNext(dies), Died);
  await questions.askNext(dies);
  await rejected;
  assert.equal(questions.areWaiting, false);
});
