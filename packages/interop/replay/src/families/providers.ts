import { type Reply, serve } from "../../../language-models/src/confirmations/server.js";
import {
  type Connection,
  type Provider,
  providers,
} from "../../../language-models/src/providers.js";
import type { Family, Json, Side } from "../pair.js";

const HELLO = [{ role: "user", content: [{ type: "text", text: "Hello" }] }];

export interface ProviderFamily extends Family {
  /** Streams one call against a server that is written out by hand. */
  stream(side: Side, reply: Reply, options?: object): Promise<{ parts: Json[]; sent: Json }>;
}

/** The fixture that grades the package's current version, unchanged. */
export function provider(name: string, beside: Record<string, string> = {}): ProviderFamily {
  const entry = providers.find(({ installed }) => installed.includes(name)) as Provider;
  const { installed: _, mustFail: __, model, ...fixture } = entry;
  return {
    contract: "language-model",
    beside: () => ({ zod: "4.6.7", ...beside }),
    async fixture({ load }) {
      const exported = await load(name);
      const create = ({ baseURL, apiKey, fetch }: Connection): object =>
        model(exported, { baseURL, apiKey, fetch });
      return { ...fixture, create };
    },
    async stream({ load }, reply, options) {
      const format = fixture.wire ? "ollama" : "chat";
      const {
        url: baseURL,
        requests,
        close,
      } = await serve({ format, amend: fixture.amend }, reply);
      const parts: Json[] = [];
      try {
        const made = model(await load(name), { baseURL, apiKey: "none", fetch });
        for await (const part of (await made.doStream({ prompt: HELLO, ...options })).stream)
          parts.push(part);
      } finally {
        close();
      }
      return { parts, sent: requests[0]?.body };
    },
  };
}
