// A fake of the browser's Prompt API, for a provider that has no server.

let pieces: string[] = [];

/** What the on-device model says from now on. */
export function say(next: string[]): true {
  pieces = next;
  return true;
}

const session = {
  addEventListener(): void {},
  async prompt(_: unknown, { signal }: { signal?: AbortSignal }): Promise<string> {
    signal?.throwIfAborted();
    return pieces.join("");
  },
  promptStreaming(_: unknown, { signal }: { signal?: AbortSignal }): ReadableStream<string> {
    return new ReadableStream({
      start(controller) {
        if (signal?.aborted) return controller.error(signal.reason);
        for (const piece of pieces) controller.enqueue(piece);
        controller.close();
      },
    });
  },
};

export function installPromptApi(): void {
  const LanguageModel = { availability: async () => "available", create: async () => session };
  Object.assign(globalThis, { LanguageModel });
}
