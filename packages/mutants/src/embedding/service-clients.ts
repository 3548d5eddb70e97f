import type { EmbeddingFixture } from "@portproof/contracts";
import { chunks } from "../shared/faults.js";
import { DIMS } from "./backend.js";

type Item = { index: number; embedding: number[] | string };

/** The steps of a correct client of an OpenAI-style service. */
const SOUND = {
  batch: 512,
  async items(send: () => Promise<Response>): Promise<Item[]> {
    const response = await send();
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as { data: Item[] }).data;
  },
  order: (items: Item[]): Item[] => items.toSorted((a, b) => a.index - b.index),
  decode: (embedding: Item["embedding"]): number[] =>
    Array.isArray(embedding) ? embedding : fromBase64(embedding),
  join: async (parts: Promise<number[][]>[]): Promise<number[][]> =>
    (await Promise.all(parts)).flat(),
  counts: true,
};

function fromBase64(text: string): number[] {
  return [...new Float32Array(Uint8Array.from(Buffer.from(text, "base64")).buffer)];
}

export function serviceClient(changes: Partial<typeof SOUND> = {}): EmbeddingFixture {
  const { batch, items, order, decode, join, counts } = { ...SOUND, ...changes };
  const request = async (url: string, input: string[]): Promise<number[][]> => {
    const body = JSON.stringify({ input, encoding_format: "base64" });
    const data = order(await items(() => fetch(url, { method: "POST", body })));
    if (counts && data.length !== input.length) throw new Error("The answer is short.");
    return data.map(({ embedding }) => decode(embedding));
  };
  return {
    capabilities: { serviceDims: DIMS, serviceBatch: SOUND.batch },
    create: ({ baseURL }) => ({
      dims: DIMS,
      modelId: "scripted",
      embed: (texts) => join(chunks(texts, batch).map((part) => request(baseURL, part))),
    }),
  };
}

export const retrying = serviceClient({
  async items(send) {
    for (;;) {
      const items = await SOUND.items(send).catch((error) => {
        if (!/"code":(429|500)/.test(error.message)) throw error;
      });
      if (items) return items;
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  },
});

const MISTAKES: [name: string, mistake: string, Partial<typeof SOUND>][] = [
  ["sends-one-request", "does not split a batch that the service refuses", { batch: 1e6 }],
  ["takes-answer-order", "ignores the index of each vector", { order: (items) => items }],
  ["passes-short-answer", "does not count the vectors", { counts: false }],
  ["always-base64", "decodes numbers as base64", { decode: (one) => fromBase64(one as string) }],
  [
    "ignores-status",
    "reads an error's body as an answer, and throws a TypeError",
    { items: async (send) => ((await (await send()).json()) as { data: Item[] }).data },
  ],
  [
    "first-reply-first",
    "joins the parts of a batch as they arrive",
    {
      async join(parts) {
        const vectors: number[][] = [];
        await Promise.all(parts.map(async (part) => vectors.push(...(await part))));
        return vectors;
      },
    },
  ],
];

export const serviceMutants = MISTAKES.map(([name, mistake, changes]) => ({
  breaks: "EMB-13",
  name,
  mistake,
  fixture: serviceClient(changes),
}));
