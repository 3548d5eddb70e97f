// Reads the ports, and what implements them, from the public declarations.
import ts from "typescript";

export interface Port {
  name: string;
  /** The entry point that exports it. */
  from: string;
  about: string;
  /** Empty for a port that is one function, which has a `signature` instead. */
  members: { signature: string; about: string }[];
  signature?: string;
  shipped: { name: string; from: string }[];
}

interface Export {
  name: string;
  from: string;
  symbol: ts.Symbol;
}

const oneLine = (node: ts.Node): string =>
  node.getText().replace(/\s+/g, " ").replace(/\( /g, "(").replace(/, \)/g, ")").replace(/;$/, "");

export class PortReader {
  readonly #checker: ts.TypeChecker;
  readonly #exports: Export[];

  /** `entryPoints` gives the source file behind each name that users import. */
  constructor(entryPoints: Record<string, string>, options: ts.CompilerOptions) {
    const program = ts.createProgram(Object.values(entryPoints), options);
    const checker = program.getTypeChecker();
    this.#checker = checker;
    this.#exports = Object.entries(entryPoints).flatMap(([from, file]) => {
      const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
      return checker.getExportsOfModule(module as ts.Symbol).map((symbol) => ({
        name: symbol.name,
        from,
        symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      }));
    });
  }

  has(entryPoint: string, name: string): boolean {
    return this.#exports.some((one) => one.from === entryPoint && one.name === name);
  }

  /** Every interface with a method that this entry point exports. */
  namesIn(entryPoint: string): string[] {
    return this.#exports
      .filter(({ from, symbol }) => from === entryPoint && symbol.flags & ts.SymbolFlags.Interface)
      .filter(({ symbol }) =>
        this.#membersOf(symbol).some(({ flags }) => flags & ts.SymbolFlags.Method),
      )
      .map(({ name }) => name);
  }

  /** Throws if the port, or one of its members, has no doc comment. */
  read(name: string): Port {
    const port = this.#exports.find((one) => one.name === name);
    if (!port) throw new Error(`The manual names the port ${name}, which is not exported.`);
    const [declaration] = port.symbol.declarations as [ts.Declaration];
    return {
      name,
      from: port.from,
      about: this.#commentOn(port.symbol, name),
      members: this.#membersOf(port.symbol).map((member) => ({
        signature: oneLine(member.declarations?.[0] as ts.Node),
        about: this.#commentOn(member, `${name}.${member.name}`),
      })),
      ...(ts.isTypeAliasDeclaration(declaration) && { signature: oneLine(declaration.type) }),
      shipped: this.#exports
        .filter(({ symbol }) => this.#made(symbol).some((type) => this.#isA(type, port.symbol)))
        .map(({ name, from }) => ({ name, from })),
    };
  }

  #membersOf(symbol: ts.Symbol): ts.Symbol[] {
    return this.#checker.getDeclaredTypeOfSymbol(symbol).getProperties();
  }

  #commentOn(symbol: ts.Symbol, name: string): string {
    const comment = ts.displayPartsToString(symbol.getDocumentationComment(this.#checker));
    if (!comment.trim())
      throw new Error(`${name} needs a doc comment: the manual is made from it.`);
    return comment;
  }

  /** A class's instance, a function's result, or a constant itself. */
  #made(symbol: ts.Symbol): ts.Type[] {
    if (symbol.flags & ts.SymbolFlags.Class) return [this.#checker.getDeclaredTypeOfSymbol(symbol)];
    if (!(symbol.flags & ts.SymbolFlags.Value)) return [];
    const type = this.#checker.getTypeOfSymbol(symbol);
    return [type, ...type.getCallSignatures().map((signature) => signature.getReturnType())];
  }

  /** By declaration and not by shape, since small ports fit classes that were never meant for them. */
  #isA(type: ts.Type, port: ts.Symbol): boolean {
    if (type.symbol === port || type.aliasSymbol === port) return true;
    const parents = (type.symbol?.declarations ?? [])
      .filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
      .flatMap(({ heritageClauses = [] }) => [...heritageClauses].flatMap(({ types }) => types))
      .map((parent) => this.#checker.getTypeAtLocation(parent));
    return (type.isIntersection() ? type.types : parents).some((one) => this.#isA(one, port));
  }
}
