import type { marketContract } from "@portproof/contracts";
import { isJsonObject } from "@portproof/core/internal";
import { skillReader } from "@portproof/runtime";
import type { ShapeOf, Specimens } from "../shared/specimens.js";
import { pipelineFixture, reading, scanning } from "./faults.js";
import { readMutants } from "./read-mutants.js";
import { writeMutants } from "./write-mutants.js";

function reverseKeys(_key: string, value: unknown): unknown {
  return isJsonObject(value) ? Object.fromEntries(Object.entries(value).reverse()) : value;
}

export const specimens: Specimens<ShapeOf<typeof marketContract>> = {
  reference: { name: "the market pipeline", ...pipelineFixture() },
  mutants: [...readMutants, ...writeMutants],
  variants: [
    {
      name: "source-reorders-keys",
      fixture: pipelineFixture({
        source: (sound) => ({
          get: async (key) => JSON.parse(JSON.stringify(await sound.get(key)), reverseKeys),
        }),
      }),
    },
    {
      name: "reads-past-comments",
      fixture: pipelineFixture(
        reading(skillReader, ({ entries }, { name }) => {
          const bare = entries.map((one) => ({
            ...one,
            bytes: Buffer.from(String(one.bytes).replace(/^(<!--.*-->|#.*)?\n(?=---)/, "")),
          }));
          const { doc, diagnostics } = skillReader.read({ name, entries: bare });
          return { doc, diagnostics };
        }),
      ),
    },
    {
      name: "own-codes-and-empty-root-path",
      fixture: pipelineFixture(
        scanning((all) =>
          all.map((one) => ({
            ...one,
            path: one.path === "." ? "" : one.path,
            diagnostics: one.diagnostics.map((found) => ({ ...found, code: "E_BUNDLE" })),
          })),
        ),
      ),
    },
  ],
};
