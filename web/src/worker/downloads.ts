/** A file of the runtime, as measured by the build. */
export interface RuntimeFile {
  /** Relative to the worker. */
  url: string;
  bytes: number;
  gzipped: number;
}

const PATIENCE_SECONDS = 45;

export const address = (file: RuntimeFile): string => new URL(file.url, location.href).href;

/** Downloads that run side by side and report their progress as one share. */
export class Downloads {
  readonly #received: Map<RuntimeFile, number>;
  readonly #report: (share: number) => void;
  #percent = 0;
  #quietSeconds = 0;

  constructor(files: RuntimeFile[], report: (share: number) => void) {
    this.#received = new Map(files.map((file) => [file, 0]));
    this.#report = report;
  }

  /** The response for a file, as soon as its headers are in. */
  async open(file: RuntimeFile): Promise<Response> {
    const response = await fetch(address(file));
    if (!response.ok) throw new Error(`${file.url}: HTTP status ${response.status}`);
    return response;
  }

  /** Reads a response to its end, counting it towards the progress and copying it `into` an array. */
  async follow(file: RuntimeFile, response: Response, into?: Uint8Array): Promise<void> {
    const reader = response.body?.getReader();
    let length = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      if (length + part.value.length > file.bytes) throw new Error(`${file.url}: too long`);
      into?.set(part.value, length);
      length += part.value.length;
      this.#count(file, length);
    }
    if (length < file.bytes) throw new Error(`${file.url}: cut short`);
  }

  /** The whole of a file, from its response if that is already open. */
  async read(file: RuntimeFile, response?: Response): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = new Uint8Array(file.bytes);
    await this.follow(file, response ?? (await this.open(file)), bytes);
    return bytes;
  }

  /** The contents of a file that the build has gzipped. */
  async gunzip(file: RuntimeFile): Promise<Uint8Array<ArrayBuffer>> {
    const packed = new Response(await this.read(file));
    const unpacked = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await unpacked.arrayBuffer());
  }

  /** Imports a script. The browser shows nothing of its bytes, so it counts once it is whole. */
  async script<Module>(file: RuntimeFile): Promise<Module> {
    const module = await import(address(file));
    this.#count(file, file.bytes);
    return module;
  }

  /** Rejects if the downloads stand still before they are done, and otherwise never settles. */
  stalled(): Promise<never> {
    return new Promise((_, reject) => {
      // Ticks, not the clock: time that a phone spent asleep is no sign of a stall.
      const timer = setInterval(() => {
        if (this.#percent === 100) clearInterval(timer);
        else if (++this.#quietSeconds > PATIENCE_SECONDS) reject(new Error("The download stalled"));
      }, 1000);
    });
  }

  /** The browser undoes the server's gzip, so each file is weighted by the size at which it travels. */
  #count(file: RuntimeFile, length: number): void {
    this.#received.set(file, length);
    this.#quietSeconds = 0;
    let done = 0;
    let all = 0;
    for (const [{ bytes, gzipped }, received] of this.#received) {
      done += gzipped * (received / bytes);
      all += gzipped;
    }
    const percent = Math.floor(100 * (done / all));
    if (percent > this.#percent) this.#report(percent / 100);
    this.#percent = percent;
  }
}
