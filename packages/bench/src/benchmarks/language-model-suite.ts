import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { languageModelContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
import { medianMs, type Target } from "../target.js";

const PROVIDERS = fileURLToPath(new URL("../../../interop/language-models", import.meta.url));
const VITEST = fileURLToPath(
  new URL("../../../../node_modules/vitest/vitest.mjs", import.meta.url),
);
const LIMIT_S = 5;

async function timed(name: string, run: () => Promise<unknown>): Promise<Target> {
  const measured = (await medianMs(3, run)) / 1000;
  return { name, measured, target: `under ${LIMIT_S} s`, met: measured < LIMIT_S };
}

export async function measure(): Promise<Target[]> {
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(program, args, { cwd: PROVIDERS });
  await run("pnpm", "install", "--frozen-lockfile");
  const { variants = [] } = (await specimensOf["language-model"]?.())?.specimens ?? {};
  const onLoopback = variants.find(({ name }) => name === "over-node-http")?.fixture;
  return [
    // This includes compiling portproof from source, which users of the package are spared.
    await timed("vitest on the language-model test file of @ai-sdk/openai, start to end", () =>
      run(process.execPath, VITEST, "run", "examples/openai.test.ts"),
    ),
    await timed("the language-model suite with every capability, over loopback", async () =>
      (await runContract(languageModelContract, onLoopback)).throwIfFailed(),
    ),
  ];
}
