import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Runs `work` against a loopback service that gives every request this answer. */
export async function answering<T>(
  body: object,
  work: (url: string) => PromiseLike<T>,
): Promise<T> {
  const server = createServer((_, response) => {
    response.setHeader("content-type", "application/json").end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
  }
}

/** For two texts, whose vectors are [0] and [1]. */
export const OUT_OF_ORDER = { data: [1, 0].map((index) => ({ index, embedding: [index] })) };
export const IGNORES_INDEX =
  "Vectors are taken by their place in the answer, not by their `index`.";
export const PASSES_SHORT = "An answer with too few vectors is passed on with no error.";
