import { join } from "node:path";
import ts from "typescript";
import { isMessage } from "./message-text.js";
import { ADAPTERS_INDEX, MUTABLE_FOLDERS, ROOT } from "./settings.js";

// The default for a part that the fixture takes from the suite. It has a contract of its own.
const SUPPLIED_BY_SUITES = ["HashEmbedder"];

export function openProgram(): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.base.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const paths = {
    "@portproof/core": [join(ROOT, "packages/core/src/index.ts")],
    "@portproof/core/internal": [join(ROOT, "packages/core/src/internal.ts")],
  };
  return ts.createProgram([join(ROOT, ADAPTERS_INDEX)], { ...options, paths, types: [] });
}

function isMutable(node: ts.Node): boolean {
  const { fileName } = node.getSourceFile();
  return MUTABLE_FOLDERS.some((folder) => fileName.startsWith(join(ROOT, folder)));
}

function isTypeOnly(node: ts.Node): boolean {
  if (ts.isHeritageClause(node)) return node.token === ts.SyntaxKind.ImplementsKeyword;
  // The class after `extends` is a value, though TypeScript files it under types.
  if (ts.isExpressionWithTypeArguments(node)) return false;
  return ts.isTypeNode(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
}

/** The top-level statement that declares this function, class or constant, if one does. */
function statementOf(declaration: ts.Node): ts.Node | undefined {
  let node = declaration;
  while (ts.isBindingElement(node)) node = node.parent.parent;
  if (ts.isVariableDeclaration(node)) node = node.parent.parent;
  return node.parent && ts.isSourceFile(node.parent) ? node : undefined;
}

/** The adapter's class, each top-level value that it names outside a message, and so on. */
export function reachedFrom(program: ts.Program, adapter: string): ts.Node[] {
  const checker = program.getTypeChecker();
  const reached = new Set<ts.Node>();

  function follow(symbol: ts.Symbol | undefined): void {
    if (!symbol || SUPPLIED_BY_SUITES.includes(symbol.name)) return;
    const isAlias = symbol.flags & ts.SymbolFlags.Alias;
    const declaration = (isAlias ? checker.getAliasedSymbol(symbol) : symbol).valueDeclaration;
    const statement = declaration && statementOf(declaration);
    if (statement && isMutable(statement)) reached.add(statement);
  }

  function visit(node: ts.Node): void {
    if (isTypeOnly(node) || isMessage(checker, node)) return;
    if (ts.isShorthandPropertyAssignment(node)) {
      follow(checker.getShorthandAssignmentValueSymbol(node));
    } else if (ts.isIdentifier(node)) {
      follow(checker.getSymbolAtLocation(node));
    }
    ts.forEachChild(node, visit);
  }

  const index = program.getSourceFile(join(ROOT, ADAPTERS_INDEX)) as ts.SourceFile;
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(index) as ts.Symbol);
  follow(exported.find(({ name }) => name === adapter));
  if (reached.size === 0) throw new Error(`${ADAPTERS_INDEX} does not export ${adapter}.`);
  // A Set's iterator also yields what is added on the way.
  for (const statement of reached) visit(statement);
  return [...reached];
}
