import ts from "typescript";

type Table<T> = Record<string, T>;

export interface Surface {
  /** Per entry point, each export, and whether it is a `value` or only a `type`. */
  exports: Table<Table<string>>;
  /** Per interface with methods, each member, and whether it is `required` or `optional`. */
  ports: Table<Table<string>>;
  /** Each closed set of strings: a constant list, a union, or a `code` field that is one. */
  vocabularies: Table<string[]>;
}

function table<T>(entries: [string, T][]): Table<T> {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function membersOf(checker: ts.TypeChecker, symbol: ts.Symbol): Table<string> | undefined {
  if (!(symbol.flags & ts.SymbolFlags.Interface)) return undefined;
  const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
  if (!members.some(({ flags }) => flags & ts.SymbolFlags.Method)) return undefined;
  return table(
    members.map(({ name, flags }) => [
      name,
      flags & ts.SymbolFlags.Optional ? "optional" : "required",
    ]),
  );
}

function wordsOf(checker: ts.TypeChecker, symbol: ts.Symbol): string[] | undefined {
  const isConstant = symbol.flags & ts.SymbolFlags.Variable;
  const declared = isConstant
    ? checker.getTypeOfSymbol(symbol)
    : checker.getDeclaredTypeOfSymbol(symbol);
  const code = declared.getProperty("code");
  const type = isConstant
    ? declared.getNumberIndexType()
    : code
      ? checker.getTypeOfSymbol(code)
      : declared;
  if (!type?.isUnion() || !type.types.every((one) => one.isStringLiteral())) return undefined;
  return type.types.map((one) => (one as ts.StringLiteralType).value).sort();
}

/** Reads the declarations. `portsFrom` is the entry point whose interfaces are the ports. */
export function surfaceOf(
  entryPoints: Table<string>,
  portsFrom: string,
  options: ts.CompilerOptions,
): Surface {
  const program = ts.createProgram(Object.values(entryPoints), options);
  const checker = program.getTypeChecker();
  const exports: [string, Table<string>][] = [];
  const ports: [string, Table<string>][] = [];
  const vocabularies: [string, string[]][] = [];
  for (const [entryPoint, file] of Object.entries(entryPoints)) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
    const kinds: [string, string][] = [];
    for (const exported of module ? checker.getExportsOfModule(module) : []) {
      const symbol =
        exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      kinds.push([exported.name, symbol.flags & ts.SymbolFlags.Value ? "value" : "type"]);
      const members = entryPoint === portsFrom && membersOf(checker, symbol);
      if (members) ports.push([exported.name, members]);
      const words = wordsOf(checker, symbol);
      if (words) vocabularies.push([`${entryPoint} ${exported.name}`, words]);
    }
    exports.push([entryPoint, table(kinds)]);
  }
  return { exports: table(exports), ports: table(ports), vocabularies: table(vocabularies) };
}
