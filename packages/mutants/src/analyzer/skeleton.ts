import { examples, type Skeleton } from "../shared/skeletons.js";

export const skeleton: Skeleton = {
  members: examples(
    "{",
    '  watched: { name: "vendor-blog", priorities: ["pricing"] },',
    '  documents: [{ title: "News", text: "Pricing rises in May" }],',
    "},",
  ),
};
