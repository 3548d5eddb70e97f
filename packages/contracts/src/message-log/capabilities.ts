import { z } from "zod";
import { flag } from "../shared/flag.js";

export const capabilities = z.object({
  last: flag("`read` serves `{ last: n }`."),
  parts: flag("Content may be a list of JSON parts."),
  tools: flag("Tool calls and their answers are kept."),
  fields: flag("`messageId`, `name` and `extra` are kept."),
  roles: flag("A role may be any name."),
  strict: flag("Arguments and results are the caller's to change."),
  window: z.int().min(1).optional().describe("Only this many of the newest messages need be kept."),
  protoKeys: flag("A JSON key named `__proto__` reaches the log.", true),
  anyId: flag("A conversation's id reaches the log as it is.", true),
  clear: flag("`clear` works.", true),
  pop: flag("It has `pop`."),
  single: flag("It has `appendOne`."),
  shorthand: flag("It has `appendText`."),
  list: flag("It has `conversations`."),
  changedAt: flag("`conversations` tells when each was last appended to."),
  owners: flag("Its calls take an `owner`."),
  branches: flag("Its calls take a `branch`."),
  branchList: flag("It has `listBranches`."),
});
