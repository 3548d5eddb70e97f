import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { languageModelContract } from "@portproof/contracts";
import { runContract } from "@portproof/kit";
import { specimensOf } from "@portproof/mutants";
import type { Figure } from "../figure.js";
import { medianMs } from "../timing.js";

const PROVIDERS = fileURLToPath(new URL("../../../interop/language-models", import.meta.url));
const VITEST = fileURLToPath(
  new URL("../../../../node_modules/vitest/vitest.mjs", import.meta.url),
);

async function timed(name: string, runs: number, run: () => Promise<unknown>): Promise<Figure> {
  return { name, measured: (await medianMs(runs, run)) / 1000, unit: "s" };
}

export async function measure(): Promise<Figure[]> {
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(program, args, { cwd: PROVIDERS });
  await run("pnpm", "install", "--frozen-lockfile");
  const { variants = [] } = (await specimensOf["language-model"]?.())?.specimens ?? {};
  const onLoopback = variants.find(({ name }) => name === "over-node-http")?.fixture;
  return [
    // This includes compiling portproof from source, which users of the package are spared.
    await timed("vitest on the language-model test file of @ai-sdk/openai, start to end", 3, () =>
      run(process.execPath, VITEST, "run", "examples/openai.test.ts"),
    ),
    await timed("the language-model suite with every capability, over loopback", 1, async () =>
      (await runContract(languageModelContract, onLoopback)).throwIfFailed(),
    ),
  ];
}
