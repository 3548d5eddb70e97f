import { InMemorySource } from "@portproof/in-memory";
import { MEMORY_API_VERSION } from "@portproof/runtime";

export const clock = { now: () => new Date("2030-06-01T00:00:00Z") };

/** Specs by `Kind/name`, in the scope `s`. */
export async function sourceOf(specs: Record<string, Record<string, unknown>>) {
  const source = new InMemorySource();
  for (const [key, spec] of Object.entries(specs)) {
    const [kind = "", name = ""] = key.split("/");
    await source.save("s", { apiVersion: MEMORY_API_VERSION, kind, metadata: { name }, spec });
  }
  return source;
}

const cycle: Record<string, unknown> = { summary: "s", contradicts: true, reason: "r" };
cycle.self = cycle;

/** Ways to fail that fit every seam, each with the code that a host reports. */
export const MISBEHAVING: [string, string, () => never][] = Object.entries({
  "throws undefined": [
    "threw",
    () => {
      throw undefined;
    },
  ],
  "rejects with a string": ["threw", () => Promise.reject("no")],
  "throws what cannot be printed": ["threw", () => Promise.reject(Object.create(null))],
  hangs: ["timeout", () => new Promise(() => {})],
  "answers nothing": ["malformed", () => undefined],
  "answers {}": ["malformed", () => ({})],
  'answers "false"': ["malformed", () => ({ contradicts: "false", reason: "r" })],
  "answers a cycle": ["malformed", () => cycle],
  "has a getter that throws": [
    "malformed",
    () => ({
      get reason() {
        throw new Error("no");
      },
    }),
  ],
}).map(([name, [code, call]]) => [name, code as string, call as () => never]);
