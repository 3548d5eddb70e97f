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

/** An argument or a result of a port. Its comments may be empty. */
export interface DataType {
  name: string;
  about: string;
  /** The name of an optional one ends in `?`. */
  fields: { name: string; about: string }[];
}

export interface Helper {
  /** Its name, with those of its parameters. */
  call: string;
  from: string;
  about: string;
}

interface Export {
  name: string;
  from: string;
  symbol: ts.Symbol;
}

const oneLine = (node: ts.Node): string =>
  node
    .getText()
    .replace(/\/\*\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/\( /g, "(")
    .replace(/, \)/g, ")")
    .replace(/;$/, "");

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
    const port = this.#exported(name);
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

  readType(name: string): DataType {
    const { symbol } = this.#exported(name);
    return {
      name,
      about: this.#anyCommentOn(symbol),
      fields: this.#membersOf(symbol).map((field) => ({
        name: field.flags & ts.SymbolFlags.Optional ? `${field.name}?` : field.name,
        about: this.#anyCommentOn(field),
      })),
    };
  }

  /** Throws if the function has no doc comment. A constant is given by its name alone. */
  readHelper(name: string): Helper {
    const { from, symbol } = this.#exported(name);
    const [signature] = this.#checker.getTypeOfSymbol(symbol).getCallSignatures();
    const parameters = signature?.getDeclaration().parameters.map((one) => this.#shown(one));
    const call = parameters ? `${name}(${parameters.join(", ")})` : name;
    return { call, from, about: this.#commentOn(symbol, name) };
  }

  /** A destructured parameter has no name, so it shows the fields that are read. */
  #shown(parameter: ts.ParameterDeclaration): string {
    const { name, dotDotDotToken } = parameter;
    const text = ts.isObjectBindingPattern(name)
      ? `{ ${name.elements.map((one) => (one.propertyName ?? one.name).getText()).join(", ")} }`
      : name.getText();
    if (dotDotDotToken) return `...${text}`;
    return this.#checker.isOptionalParameter(parameter) ? `${text}?` : text;
  }

  #exported(name: string): Export {
    const found = this.#exports.find((one) => one.name === name);
    if (!found) throw new Error(`The manual names ${name}, which is not exported.`);
    return found;
  }

  #membersOf(symbol: ts.Symbol): ts.Symbol[] {
    return this.#checker.getDeclaredTypeOfSymbol(symbol).getProperties();
  }

  #anyCommentOn(symbol: ts.Symbol): string {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.#checker)).trim();
  }

  #commentOn(symbol: ts.Symbol, name: string): string {
    const comment = this.#anyCommentOn(symbol);
    if (!comment) throw new Error(`${name} needs a doc comment: the manual is made from it.`);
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
