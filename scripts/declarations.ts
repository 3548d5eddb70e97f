// tsup's own declaration step checks the program once per entry, and takes minutes here.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import ts from "typescript";

const outputOf = (source: string): string =>
  source.replace(/^(\.\/)?packages/, "dist/types").replace(/\.ts$/, ".js");

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Writes `dist/<entry>.d.ts` for each entry, with the scoped packages imported by relative path. */
export function writeDeclarations(entries: Record<string, string>): void {
  const { config } = ts.readConfigFile("tsconfig.base.json", ts.sys.readFile);
  const options: ts.CompilerOptions = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd()).options,
    pathsBasePath: process.cwd(),
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    rootDir: "packages",
    outDir: "dist/types",
  };
  const pathTo = (source: string, from: string): string =>
    `./${posix.relative(posix.dirname(from), outputOf(source))}`;

  const { diagnostics } = ts
    .createProgram(Object.values(entries), options)
    .emit(undefined, (path, text) => {
      const linked = text.replace(
        /(?<=from "|import\(")@portproof\/([\w/-]+)/g,
        (name, subpath: string) => {
          const source = entries[subpath.replace("/", "-")];
          if (!source) throw new Error(`${path} exposes ${name}, which is not public.`);
          return pathTo(source, path);
        },
      );
      write(path, linked);
    });
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
  for (const [name, source] of Object.entries(entries)) {
    const path = `dist/${name}.d.ts`;
    write(path, `export * from "${pathTo(source, path)}";\n`);
  }
}
