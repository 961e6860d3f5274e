// Runs before the page's own scripts, and times it from outside. Times are in milliseconds.

window.probe = (() => {
  const attribute = (selector, name) => document.querySelector(selector)?.getAttribute(name);

  /** When the attribute first passes the test. */
  const when = (selector, name, test) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${selector} never got its ${name}`)), 60000);
      const look = () => {
        if (!test(attribute(selector, name))) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve(performance.now());
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, attributeFilter: [name] });
      look();
    });

  /** When the next frame has been painted: a message posted in it is delivered after it. */
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          port1.close();
          resolve(performance.now());
        };
        port2.postMessage(null);
      }),
    );

  const nextMaze = () => {
    const before = attribute("#walls", "d");
    return when("#walls", "d", (walls) => walls && walls !== before).then(painted);
  };

  const longTasks = [];
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longTasks.push(task.duration);
  }).observe({ type: "longtask" });

  let pointer;
  let keyAt;
  let unsent = [];
  const sent = new Map();
  const verdicts = [];
  const onCapture = (name, listener) => addEventListener(name, listener, true);
  onCapture("keydown", (event) => {
    keyAt = event.timeStamp;
  });
  onCapture("pointerdown", ({ pointerId, pointerType }) => {
    pointer = { pointerId, pointerType, buttons: 1 };
  });
  onCapture("pointermove", (event) => {
    if (event.isTrusted && event.buttons) unsent.push(performance.now());
  });

  // Added after the page's own listener, so it runs once the page has applied the reply.
  const onReply = ({ data }) => {
    for (const began of sent.get(data.id) ?? []) verdicts.push(performance.now() - began);
    sent.delete(data.id);
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    this.addEventListener("message", onReply);
    const hasMoves = message.request.includes('"do":"move"');
    sent.set(message.id, hasMoves ? unsent : []);
    if (hasMoves) unsent = [];
    post.call(this, message);
  };

  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

  return {
    firstMaze: nextMaze(),
    takeVerdicts: () => verdicts.splice(0),
    takeLongTasks: () => longTasks.splice(0),

    /** Wait until the engine has had nothing to do for longer than the delay before a save. */
    async settle() {
      for (let quiet = 0; quiet < 10; quiet = sent.size ? 0 : quiet + 1) await pause(25);
    },

    timeNextMaze() {
      this.timed = nextMaze().then((at) => at - keyAt);
    },

    timeAutoSolve() {
      const began = when("#auto", "d", Boolean);
      const ended = when("#board", "data-status", (status) => status === "auto-solved");
      this.timed = Promise.all([began, ended]).then(([from, to]) => to - from);
    },

    /** Carry the pointer that is down through these pixels, fifty samples a frame. */
    async hurry(pixels) {
      while (pixels.length) {
        const coalescedEvents = pixels
          .splice(0, 50)
          .map(([clientX, clientY]) => new PointerEvent("pointermove", { clientX, clientY }));
        dispatchEvent(new PointerEvent("pointermove", { ...pointer, coalescedEvents }));
        await painted();
      }
    },

    async block(time) {
      await pause(0);
      for (const end = performance.now() + time; performance.now() < end; );
    },
  };
})();
