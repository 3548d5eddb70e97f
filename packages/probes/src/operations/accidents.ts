// An adapter may word a refusal as it likes, so only what drivers and engines say is recognised.

/** PostgreSQL's classes 23 and 42 but for a bad or long name, SQLite's, and MySQL's. */
const FAILED_STATEMENT =
  /^(23\w{3}|42(?!602|622|939)\w{3}|SQLITE_(ERROR|CONSTRAINT\w*)|ER_(PARSE_ERROR|BAD_FIELD_ERROR|NO_SUCH_TABLE|DUP_\w+))$/;

/** For a wrapper that copies the message and drops the code. */
const STOCK_MESSAGES = [
  /syntax error at or near|near ".*": syntax error|error in your SQL syntax/,
  /^(column|relation|type|constraint) \S+ .*(does not exist|already exists)$/,
  /^(no such (column|table)|duplicate (key value|column name))/,
  /^Cannot read properties of|is not (a function|iterable|valid JSON)$/,
];

/** Whether set-up stumbled, as against refusing on purpose. An error's `cause` may be anything. */
export function isAccident(error: unknown): boolean {
  const { code, message = error } = Object(error);
  if (code === "invalid_input") return false;
  const text = String(message ?? "");
  return !text || FAILED_STATEMENT.test(code) || STOCK_MESSAGES.some((one) => one.test(text));
}
