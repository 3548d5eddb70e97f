import { governanceMethods } from "@portproof/core";
import { governanceVectorSchema, governanceWorldSchema } from "@portproof/core/internal";
import { z } from "zod";
import { vectors, worlds } from "./data/files.js";

const DEDICATION = `The files in worlds/ and vectors/, and their JSON Schemas, are dedicated to the public domain
under CC0 1.0 Universal: https://creativecommons.org/publicdomain/zero/1.0/

SPDX-License-Identifier: CC0-1.0
`;

/** The built-in world and vectors, their JSON Schemas and the dedication: relative path → text. */
export function governanceVectorFiles(): Record<string, string> {
  const jsonSchema = (schema: z.ZodType): unknown => z.toJSONSchema(schema, { io: "input" });
  const schemas = {
    "world.schema": jsonSchema(governanceWorldSchema),
    "vector.schema": jsonSchema(governanceVectorSchema),
    "observation.schema": jsonSchema(governanceMethods.step.result.unwrap().unwrap()),
  };
  const files = Object.entries({ worlds, vectors, schemas }).flatMap(([folder, contents]) =>
    Object.entries(contents).map(([name, content]) => [
      `${folder}/${name}.json`,
      `${JSON.stringify(content, null, 2)}\n`,
    ]),
  );
  return { ...Object.fromEntries(files), LICENSE: DEDICATION };
}
