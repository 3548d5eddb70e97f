import { range } from "@portproof/probes";

export interface Subject {
  text: string;
  /** Shares most of its words with `text`. */
  near: string;
  /** On another subject. */
  far: string;
}

export const ENGLISH: readonly Subject[] = [
  {
    text: "The baker kneads the dough and bakes fresh bread every morning",
    near: "The baker kneads the dough and bakes fresh bread every evening",
    far: "Satellites orbit distant planets while telescopes record their signals",
  },
  {
    text: "Customers may return damaged goods for a full refund within thirty days",
    near: "Customers may return damaged goods for a refund within sixty days",
    far: "Wolves hunt elk across frozen mountain valleys",
  },
  {
    text: "Restart the database server after changing its configuration file",
    near: "Restart the database server after editing its configuration file",
    far: "She played a slow violin sonata at her cousin's wedding",
  },
];

export const OTHER_SCRIPTS = {
  cyrillic: {
    text: "пекарь месит тесто и печёт свежий хлеб каждое утро",
    near: "пекарь месит тесто и печёт свежий хлеб каждый вечер",
    far: "спутники вращаются вокруг далёких планет",
  },
  greek: {
    text: "ο φούρναρης ζυμώνει και ψήνει φρέσκο ψωμί κάθε πρωί",
    near: "ο φούρναρης ζυμώνει και ψήνει φρέσκο ψωμί κάθε βράδυ",
    far: "δορυφόροι περιστρέφονται γύρω από μακρινούς πλανήτες",
  },
  cjk: {
    text: "面包师 每天 早上 揉 面团 烤 新鲜 面包",
    near: "面包师 每天 晚上 揉 面团 烤 新鲜 面包",
    far: "卫星 围绕 遥远 行星 运行",
  },
} satisfies Record<string, Subject>;

/** Unrelated, and in neither alphabetical nor length order, so that sorting a batch shows. */
export const UNRELATED: readonly string[] = [
  "Mortgage rates rose again this quarter",
  "Wolves hunt elk across frozen mountain valleys in deep winter",
  "Add garlic and basil",
  "The goalkeeper saved a late penalty kick on Sunday",
  "Compilers translate source code",
];

export const ODD_TEXTS: readonly string[] = [
  `"quotes", it's (brackets) [and] {braces} \\ / <b>&amp;</b> 100%`,
  "first line\nsecond line\r\n\r\n\tthird line",
  "party 🎉 family 👩‍👩‍👧 flag 🇧🇷",
  "?!…",
  "مرحبا بالعالم שלום עולם",
  "नमस्ते दुनिया สวัสดี 日本語のテキスト",
  "cafe\u0301 naïve",
];

const WHO = "farmer pilot nurse judge sailor painter miner".split(" ");
const DOES = "buys repairs hides draws sells borrows cleans".split(" ");
const WHAT = "lanterns violins ladders tractors blankets mirrors kettles".split(" ");

/** Up to 343 short sentences, no two with the same words. */
export function sentences(count: number): string[] {
  return range(count).map((at) => {
    const [who, does, what] = [at % 7, Math.floor(at / 7) % 7, Math.floor(at / 49)];
    return `${WHO[who]} ${DOES[(who + does) % 7]} ${WHAT[(who + what) % 7]}`;
  });
}
