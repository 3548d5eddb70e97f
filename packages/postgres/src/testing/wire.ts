/** One message of the Postgres protocol. `type` is empty for those that open a connection. */
export interface WireMessage {
  type: string;
  body: Buffer;
  bytes: Buffer;
}

const ENCRYPTION_REQUESTS = [80877103, 80877104];

/** The client asks for TLS or GSS, and sends another untyped message after the answer. */
export function asksForEncryption({ type, body }: WireMessage): boolean {
  return type === "" && body.length === 4 && ENCRYPTION_REQUESTS.includes(body.readInt32BE(0));
}

/** Splits one direction of a connection into messages, however TCP has cut it up. */
export async function* readMessages(
  source: AsyncIterable<Buffer>,
  from: "client" | "server",
): AsyncGenerator<WireMessage> {
  let typeBytes = from === "client" ? 0 : 1;
  let unread: Buffer = Buffer.alloc(0);
  for await (const chunk of source) {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    while (unread.length >= typeBytes + 4) {
      const end = typeBytes + unread.readInt32BE(typeBytes);
      if (end < typeBytes + 4) throw new Error("This is not the Postgres protocol.");
      if (unread.length < end) break;
      const message = {
        type: unread.toString("latin1", 0, typeBytes),
        body: unread.subarray(typeBytes + 4, end),
        bytes: unread.subarray(0, end),
      };
      unread = unread.subarray(end);
      if (!asksForEncryption(message)) typeBytes = 1;
      yield message;
    }
  }
}

function leadingStrings(body: Buffer): [string, string] {
  const first = body.indexOf(0);
  return [
    body.toString("utf8", 0, first),
    body.toString("utf8", first + 1, body.indexOf(0, first + 1)),
  ];
}

/** Follows a client's messages, and gives the SQL of each that makes the server run something. */
export function statementReader(): (message: WireMessage) => string | undefined {
  const prepared = new Map<string, string>();
  return ({ type, body }) => {
    if (type === "Q") return body.toString("utf8", 0, body.length - 1);
    if (type === "P") prepared.set(...leadingStrings(body));
    return type === "B" ? (prepared.get(leadingStrings(body)[1]) ?? "") : undefined;
  };
}

const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|(\$\w*\$)[\s\S]*?\1|--.*|\/\*[\s\S]*?\*\//g;

export function commits(sql: string): boolean {
  return /(^|;)\s*(commit|end)\b/i.test(sql.replace(QUOTED_OR_COMMENT, " "));
}
