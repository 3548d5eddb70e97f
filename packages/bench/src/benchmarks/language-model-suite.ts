import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { languageModelContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
import { medianMs, type Target } from "../target.js";

const PROVIDERS = fileURLToPath(new URL("../../../interop/language-models", import.meta.url));
const LIMIT_S = 5;

async function timed(name: string, run: () => Promise<unknown>): Promise<Target> {
  const measured = (await medianMs(3, run)) / 1000;
  return { name, measured, target: `under ${LIMIT_S} s`, met: measured < LIMIT_S };
}

export async function measure(): Promise<Target[]> {
  const pnpm = (...args: string[]): Promise<unknown> =>
    promisify(execFile)("pnpm", args, { cwd: PROVIDERS });
  await pnpm("install", "--frozen-lockfile");
  const { variants = [] } = (await specimensOf["language-model"]?.())?.specimens ?? {};
  const onLoopback = variants.find(({ name }) => name === "over-node-http")?.fixture;
  return [
    await timed("vitest on the language-model test file of @ai-sdk/openai, start to end", () =>
      pnpm("test", "examples/openai.test.ts"),
    ),
    await timed("the language-model suite with every capability, over loopback", async () =>
      (await runContract(languageModelContract, onLoopback)).throwIfFailed(),
    ),
  ];
}
