export type Bytes = AsyncIterable<Uint8Array>;

/** Lines end in CRLF, LF or CR, and a read may end anywhere. */
export async function* linesOf(body: Bytes): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  let afterCr = false;
  for await (const bytes of body) {
    const read = decoder.decode(bytes, { stream: true });
    const [first, ...more] = read.slice(afterCr && read[0] === "\n" ? 1 : 0).split(/\r\n|\n|\r/);
    const lines = [rest + first, ...more];
    afterCr = read.endsWith("\r");
    rest = lines.pop() as string;
    yield* lines;
  }
}

/** The data of each server-sent event. */
export async function* eventsOf(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let data: string[] = [];
  for await (const line of lines) {
    if (line.startsWith("data:")) data.push(line.slice(line[5] === " " ? 6 : 5));
    if (line !== "" || data.length === 0) continue;
    yield data.join("\n");
    data = [];
  }
}
