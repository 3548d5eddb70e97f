// Up to the last "@", since a user name and a password may both hold one.
const URL_PASSWORD = /([a-z0-9]:\/\/[^\s:/]{0,256}:)(?!\d+\/[^\s@]*\/@)[^\s]{1,2048}@/gi;
// A user name with no password is how git hosts and others take a token.
const URL_TOKEN = /(https?:\/\/)[\w.~-]{16,512}@/gi;
// inspect() cuts long strings, and a password that is cut off before its "@" no longer looks like one.
const CUT_URL =
  /(:\/\/[^\s:/]{0,256}:)(?!\d+\/|\*\*\*@)[^\s'"`]*(?=['"`]\.\.\. \d+ more character)/g;

const SEPARATOR = String.raw`\\?["']?\s?(?:=>|[=:])\s?`;
const VALUE = String.raw`(?:'[^']*'|\\?"[^"]*"|[^\s&;,'"]+)`;
const after = (name: string, flags: string): RegExp => new RegExp(`(${name})${VALUE}`, flags);

const NAMED_SECRETS = [
  after(`authorization${SEPARATOR}(?:(?:bearer|basic|token|digest|api-?key) )?`, "gi"),
  /(\bBearer )[\w.~+/=-]{8,}/g,
  after(`(?:password|passwd|passphrase|pwd|[a-z][_-]?secret)${SEPARATOR}`, "gi"),
  after(`(?:api|access|secret|private|account|subscription)[_-]?key${SEPARATOR}`, "gi"),
  after(`(?:api|auth|access|refresh|session|security|bearer)[_-]?token${SEPARATOR}`, "gi"),
  // A bare `key` or `token` is data in an object, and a credential in a URL or a command line.
  after(String.raw`(?:[?&](?:key|auth|sig|[\w-]{0,20}signature)|token|secret)=(?!=)`, "gi"),
  after(`[A-Z0-9]_(?:KEY|TOKEN|SECRET)${SEPARATOR}`, "g"),
];

const SECRET_VARIABLE = /_(?:KEY|TOKEN|SECRET|PASSWORD)$|^PGPASSWORD$/i;
const NO_SECRET = /^(?:.{0,3}|true|false|null|none)$/is;
// So much of a value is taken for it, even where the rest has been cut off.
const TELLING_LENGTH = 16;
// A shorter value, such as "test", is masked only where it stands as a word.
const WORD_LENGTH = 8;

let variableValues: string[] | undefined;

function readVariables(): string[] {
  const values = Object.getOwnPropertyNames(process.env)
    .filter((name) => SECRET_VARIABLE.test(name))
    .map((name) => process.env[name] ?? "")
    .filter((value) => !NO_SECRET.test(value.trim()))
    .flatMap((value) => [
      value.trim(),
      encodeURIComponent(value.toWellFormed()),
      JSON.stringify(value).slice(1, -1),
    ]);
  return [...new Set(values)].sort((a, b) => b.length - a.length);
}

/** Has the environment read again. That is too slow to do for each text. */
export function forgetSecretVariables(): void {
  variableValues = undefined;
}

function withoutValue(text: string, value: string): string {
  const start = value.slice(0, TELLING_LENGTH);
  let [masked, done] = ["", 0];
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, Math.max(done, at + 1))) {
    let end = at + start.length;
    while (end - at < value.length && text[end] === value[end - at]) end++;
    const inWord = /\w/.test(`${text[at - 1] ?? ""}${text[end] ?? ""}`);
    if (inWord && value.length < WORD_LENGTH) continue;
    masked += `${text.slice(done, at)}***`;
    done = end;
  }
  return masked + text.slice(done);
}

/** Masks what looks like a credential, and the value of each variable that is named like one. */
export function withoutSecrets(text: string): string {
  variableValues ??= readVariables();
  const withoutUrls = variableValues
    .reduce(withoutValue, text)
    .replace(URL_PASSWORD, "$1***@")
    .replace(URL_TOKEN, "$1***@")
    .replace(CUT_URL, "$1***");
  return NAMED_SECRETS.reduce((rest, pattern) => rest.replace(pattern, "$1***"), withoutUrls);
}
