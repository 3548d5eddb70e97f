import { encodeDocument } from "@portproof/core/internal";
import type { Check } from "@portproof/kit";
import type { z } from "zod";
import type { PluginShape, Seam } from "./shape.js";

/** What is wrong with a value, by the path of the field, or nothing. */
export function problemWith(schema: z.ZodType, value: unknown, name: string): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0];
  return issue && `${[name, ...issue.path.map(String)].join(".")}: ${issue.message}`;
}

/** Calls the plug-in on `input` itself, and checks that a host would take the answer. */
export async function askWith<S extends PluginShape, Input>(
  t: Check<S>,
  seam: Seam<S, Input>,
  plugin: S["adapter"],
  input: Input,
): Promise<unknown> {
  const answer = await t.resolves(
    () => seam.call(t, plugin, input, t.signal),
    "The input is answered",
  );
  const holder = {
    apiVersion: "v1",
    kind: "Answer",
    metadata: { name: "answer" },
    spec: { answer },
  };
  await t.resolves(() => encodeDocument(holder), "The answer is plain JSON that a Source can hold");
  const problem = problemWith(seam.answer, answer, "answer");
  t.ok(!problem, "The answer has the seam's shape", {
    expected: `no such problem as ${problem}`,
    actual: answer,
  });
  return answer;
}

/** The same on a copy, so that a plug-in that edits its input cannot spoil the examples. */
export function ask<Answer, S extends PluginShape, Input>(
  t: Check<S>,
  seam: Seam<S, Input>,
  plugin: S["adapter"],
  input: Input,
): Promise<Answer> {
  return askWith(t, seam, plugin, structuredClone(input)) as Promise<Answer>;
}
