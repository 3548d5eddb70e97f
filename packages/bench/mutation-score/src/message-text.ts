import ts from "typescript";

const MESSAGE_NAMES = ["message", "problem", "error"];

function isMessageName(name: ts.Node | undefined): boolean {
  return name !== undefined && ts.isIdentifier(name) && MESSAGE_NAMES.includes(name.text);
}

function isText(checker: ts.TypeChecker, node: ts.Node): boolean {
  return checker.isTypeAssignableTo(checker.getTypeAtLocation(node), checker.getStringType());
}

function isWrittenOut(node: ts.Node): boolean {
  if (!ts.isConditionalExpression(node)) {
    return ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
  }
  return isWrittenOut(node.whenTrue) && isWrittenOut(node.whenFalse);
}

function isMessageArgument(checker: ts.TypeChecker, node: ts.Node): boolean {
  const call = node.parent;
  if (!ts.isCallExpression(call) && !ts.isNewExpression(call)) return false;
  const at = call.arguments?.indexOf(node as ts.Expression) ?? -1;
  if (at < 0) return false;
  const parameter = checker.getResolvedSignature(call)?.declaration?.parameters[at];
  if (!parameter) return false;
  // zod takes a check's message in place of its `params`.
  const ofZod = parameter.getSourceFile().fileName.includes("/node_modules/zod/");
  return isMessageName(parameter.name) || (ofZod && parameter.name?.getText() === "params");
}

function isMessage(checker: ts.TypeChecker, node: ts.Node): boolean {
  if (ts.isObjectLiteralExpression(node)) {
    const [only, ...others] = node.properties;
    if (!only || others.length > 0 || !ts.isPropertyAssignment(only)) return false;
    return isMessage(checker, only.initializer);
  }
  if (!ts.isExpression(node)) return false;
  const { parent } = node;
  if (ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent)) {
    // Only written-out text: what a call returns may also decide whether there is an error.
    return isWrittenOut(node) && parent.initializer === node && isMessageName(parent.name);
  }
  return isMessageArgument(checker, node) && isText(checker, node);
}

/** The expressions that only word an error, which no contract may judge. */
export function messagesIn(checker: ts.TypeChecker, node: ts.Node): ts.Node[] {
  if (isMessage(checker, node)) return [node];
  const found: ts.Node[] = [];
  ts.forEachChild(node, (child) => void found.push(...messagesIn(checker, child)));
  return found;
}
