// A server for in-memory stores. Only a call's number travels, and the server then makes the call.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";

function onNumber(socket: Socket, listener: (id: number) => unknown): void {
  createInterface(socket)
    .on("line", (line) => listener(Number(line)))
    .on("error", () => {});
}

export class CallServer {
  readonly #work = new Map<number, () => Promise<unknown>>();
  readonly #answers = new Map<number, Promise<unknown>>();
  readonly #sockets = new Set<Socket>();
  readonly #listener = createServer({ noDelay: true }, (socket) => {
    this.#sockets.add(socket.on("close", () => this.#sockets.delete(socket)));
    onNumber(socket, async (id) => {
      // A number that comes again gets the first answer, as under an idempotency key.
      const answer = this.#answers.get(id) ?? this.#work.get(id)?.();
      if (answer) this.#answers.set(id, answer);
      await answer?.catch(() => {});
      socket.write(`${id}\n`);
    });
  });

  get url(): string {
    return `tcp://127.0.0.1:${(this.#listener.address() as AddressInfo).port}`;
  }

  async start(): Promise<void> {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
    this.#work.clear();
    this.#answers.clear();
  }

  register(work: () => Promise<unknown>): number {
    const id = this.#work.size;
    this.#work.set(id, async () => work());
    return id;
  }

  answerTo(id: number): Promise<unknown> | undefined {
    return this.#answers.get(id);
  }
}

/** One TCP connection. Once it is lost, every request on it rejects. */
export class Connection {
  readonly socket: Socket;
  readonly #waiting = new Map<number, () => void>();
  readonly #lost: Promise<never>;

  constructor(url: string) {
    this.socket = connect({ host: "127.0.0.1", port: Number(new URL(url).port), noDelay: true });
    onNumber(this.socket, (id) => this.#waiting.get(id)?.());
    this.#lost = new Promise((_, reject) => {
      this.socket.on("close", () => reject(new Error("The connection is lost")));
    });
    this.#lost.catch(() => {});
  }

  request(id: number): Promise<void> {
    const answered = new Promise<void>((resolve) => this.#waiting.set(id, resolve));
    this.socket.write(`${id}\n`);
    return Promise.race([answered, this.#lost]);
  }
}
