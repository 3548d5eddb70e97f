import { SqliteSource } from "@portproof/sqlite";
import { expect, it, onTestFinished } from "vitest";
import {
  describeQueryAgreement,
  describeSourceAnswers,
} from "../../runtime/test/support/source-answers.js";

function inMemory(migrate = true) {
  const source = new SqliteSource({ path: ":memory:", migrate });
  onTestFinished(() => source.close());
  return source;
}

describeSourceAnswers("SqliteSource", inMemory);
describeQueryAgreement("SqliteSource", inMemory);

it("asks for migrate() until it has run", async () => {
  const source = inMemory(false);
  await expect(source.list("s")).rejects.toMatchObject({ code: "schema_missing" });
  expect(await source.migrate()).toEqual(["source/0001-documents"]);
  expect(await source.list("s")).toEqual([]);
});
