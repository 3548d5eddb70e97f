import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { showError, UsageError } from "@portproof/kit";
import type { TransformOptions } from "jiti";
import type TypeScript from "typescript";

// Loading the compiler takes a while, so it is spared where no line can hold a decorator.
const MAY_DECORATE = /^(?!\s*(?:\*|\/[*/]))(?:.*[\s({;=])?(?:@[\p{L}_$(]|accessor\s)/mu;

/** jiti knows only legacy decorators. The compiler knows both kinds, and which the project uses. */
function withoutDecorators({ source, filename = "" }: TransformOptions): string {
  if (!/\.[cm]?tsx?$/.test(filename) || !MAY_DECORATE.test(source)) return source;
  const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");
  const config = ts.findConfigFile(dirname(filename), ts.sys.fileExists);
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  const options = config ? ts.getParsedCommandLineOfConfigFile(config, {}, host)?.options : {};
  const compilerOptions = {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    experimentalDecorators: options?.experimentalDecorators,
    emitDecoratorMetadata: options?.emitDecoratorMetadata,
    useDefineForClassFields: options?.useDefineForClassFields,
  };
  return ts.transpileModule(source, { fileName: filename, compilerOptions }).outputText;
}

export async function importModule(path: string): Promise<Record<string, unknown>> {
  const file = resolve(path);
  const isFile = existsSync(file);
  const { createJiti } = await import("jiti");
  const parent = join(process.cwd(), "index.js");
  const plain = createJiti(parent, { interopDefault: false, tsconfigPaths: true });
  const jiti = createJiti(parent, {
    transform: (options) => ({
      code: plain.transform({ ...options, source: withoutDecorators(options) }),
    }),
    // The cache knows nothing of the tsconfig.json that decides what a decorator means.
    fsCache: false,
    interopDefault: false,
    tsconfigPaths: true,
    // Where Node or its loader can import the module, it shares this process's copy of the kit.
    tryNative: true,
  });
  if (!isFile && !jiti.esmResolve(path, { try: true })) {
    throw new UsageError(`Cannot load ${path}: there is no file ${file}, and no such package.`);
  }
  try {
    return await jiti.import(isFile ? file : path);
  } catch (error) {
    const reason = showError(error);
    const hint = /vitest/i.test(`${reason}${(error as Error)?.stack}`)
      ? "\nKeep the fixture in a module of its own, apart from the describe call and from vitest."
      : "";
    throw new UsageError(`Cannot load ${path}: ${reason}${hint}`);
  }
}
