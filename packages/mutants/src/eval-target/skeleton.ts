import { examples, type Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  port: "EvalTargetPort",
  members: [
    ...examples(
      ...["tea", "rain"].flatMap((input) => [
        "{",
        '  target: { type: "agent", agent: "echo" },',
        `  input: "${input}",`,
        `  checks: [{ type: "contains", value: "${input}" }],`,
        "},",
      ]),
    ),
    'unservable: { type: "agent", agent: "nobody" },',
  ],
};
