import ts from "typescript";

const MESSAGE_NAMES = ["message", "problem", "error"];

function isWrittenOut(node: ts.Node): boolean {
  if (!ts.isConditionalExpression(node)) {
    return ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
  }
  return isWrittenOut(node.whenTrue) && isWrittenOut(node.whenFalse);
}

/** The parameter, property or variable that this expression is given to. */
function receiverOf(checker: ts.TypeChecker, node: ts.Node): ts.NamedDeclaration | undefined {
  const { parent } = node;
  if (ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent)) {
    return parent.initializer === node ? parent : undefined;
  }
  if (!ts.isCallExpression(parent) && !ts.isNewExpression(parent)) return undefined;
  const at = parent.arguments?.indexOf(node as ts.Expression) ?? -1;
  const parameter = checker.getResolvedSignature(parent)?.declaration?.parameters[at];
  return parameter && ts.isParameter(parameter) ? parameter : undefined;
}

function isUsedOnlyInMessages(checker: ts.TypeChecker, local: ts.NamedDeclaration): boolean {
  const owner = ts.findAncestor(local, ts.isFunctionLike);
  if (!owner || !local.name || ts.isPropertyAssignment(local)) return false;
  const symbol = checker.getSymbolAtLocation(local.name);
  const uses: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    const named = ts.isShorthandPropertyAssignment(node)
      ? checker.getShorthandAssignmentValueSymbol(node)
      : ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (named === symbol && node !== local.name) uses.push(node);
    ts.forEachChild(node, visit);
  };
  visit(owner);
  const inMessage = (use: ts.Node): boolean =>
    ts.findAncestor(use, (outer) => (outer === owner ? "quit" : isMessage(checker, outer))) !==
    undefined;
  return uses.length > 0 && uses.every(inMessage);
}

/** Written-out text that only words an error, which no contract may judge. */
export function isMessage(checker: ts.TypeChecker, node: ts.Node): boolean {
  if (ts.isObjectLiteralExpression(node)) {
    const [only, ...others] = node.properties;
    if (!only || others.length > 0 || !ts.isPropertyAssignment(only)) return false;
    return isMessage(checker, only.initializer);
  }
  const receiver = isWrittenOut(node) ? receiverOf(checker, node) : undefined;
  if (!receiver) return false;
  const name = receiver.name?.getText() ?? "";
  // zod takes a check's message in place of its `params`.
  if (receiver.getSourceFile().fileName.includes("/node_modules/zod/")) return name === "params";
  return MESSAGE_NAMES.includes(name) || isUsedOnlyInMessages(checker, receiver);
}

export function messagesIn(checker: ts.TypeChecker, node: ts.Node): ts.Node[] {
  if (isMessage(checker, node)) return [node];
  const found: ts.Node[] = [];
  ts.forEachChild(node, (child) => void found.push(...messagesIn(checker, child)));
  return found;
}
