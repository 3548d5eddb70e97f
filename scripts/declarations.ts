// tsup's own declaration step checks the program once per entry, and takes minutes here.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { compilerOptions } from "./entry-points.js";

const MODULE_NAME = /(?<=(?:from |import |import\()")[^"]+/g;

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function declarationOf(program: ts.Program, source: string): string {
  let declaration = "";
  const { diagnostics } = program.emit(program.getSourceFile(source), (_, text) => {
    declaration = text;
  });
  if (diagnostics.length === 0) return declaration;
  const host = ts.createCompilerHost(program.getCompilerOptions());
  throw new Error(ts.formatDiagnostics(diagnostics, host));
}

/**
 * Writes `dist/<entry>.d.ts` for each entry, and under `dist/types` what those refer to. Source
 * below `bundled` is linked by relative path, and any other package by its name.
 */
export function writeDeclarations(entries: Record<string, string>, bundled = "packages"): void {
  const options = {
    ...compilerOptions(),
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
  };
  const sources = new Set(Object.values(entries).map((source) => resolve(source)));
  const program = ts.createProgram([...sources], options);
  const outputOf = (source: string): string => join("dist/types", relative(bundled, source));
  const link = (from: string, source: string): string =>
    `./${relative(dirname(from), outputOf(source)).replaceAll(sep, "/").replace(/\.ts$/, ".js")}`;

  // The set grows while it is walked.
  for (const source of sources) {
    const path = outputOf(source).replace(/\.ts$/, ".d.ts");
    const linked = declarationOf(program, source).replace(MODULE_NAME, (name) => {
      if (!/^(\.|@portproof\/)/.test(name)) return name;
      const found = ts.resolveModuleName(name, source, options, ts.sys).resolvedModule;
      const target = resolve(found?.resolvedFileName ?? "/");
      if (target.startsWith(resolve(bundled) + sep) && target.endsWith(".ts")) {
        sources.add(target);
        return link(path, target);
      }
      if (found && !name.startsWith(".")) return name;
      throw new Error(`The types of ${source} refer to ${name}, which would not ship.`);
    });
    write(path, linked);
  }
  for (const [name, source] of Object.entries(entries)) {
    const path = `dist/${name}.d.ts`;
    write(path, `export * from "${link(path, source)}";\n`);
  }
}
