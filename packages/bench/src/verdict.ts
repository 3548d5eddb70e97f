import { type Bounded, type Compared, type Figure, short } from "./figure.js";

/** How far a ratio to a peer moves between runs of the same code. */
const NOISE = 1.25;

export interface Verdict {
  /** `shown` is a figure that nothing was held to. */
  status: "ok" | "shown" | "FAULT" | "REGRESSION";
  text: string;
}

// Both ask what passes, so that NaN, from a reading that went missing, fails.
function judgeBounded({ measured, bound }: Bounded): Verdict {
  const [holds, limit] =
    "most" in bound
      ? [measured <= bound.most, `at most ${bound.most}`]
      : [measured >= bound.least, `at least ${bound.least}`];
  return { status: holds ? "ok" : "FAULT", text: `${short(measured)}, ${limit}` };
}

function judgeCompared({ measured, peer, portable }: Compared, recorded?: number): Verdict {
  const text =
    measured <= 1
      ? `${short(1 / measured)} times ahead of ${peer}`
      : `${short(measured)} times behind ${peer}`;
  if (!portable) return { status: "shown", text };
  if (recorded === undefined) return { status: "shown", text: `${text}, not recorded` };
  return {
    status: measured <= recorded * NOISE ? "ok" : "REGRESSION",
    text: `${text}, ${short(measured / recorded)} of the recorded ratio`,
  };
}

/** `recorded` is what a compared figure measured when it was last recorded. */
export function judge(figure: Figure, recorded?: number): Verdict {
  if ("bound" in figure) return judgeBounded(figure);
  if ("peer" in figure) return judgeCompared(figure, recorded);
  return { status: "shown", text: `${short(figure.measured)} ${figure.unit}` };
}

export const fails = ({ status }: Verdict): boolean =>
  status === "FAULT" || status === "REGRESSION";

/** Measures once more if a noisy figure fails, since a real fault recurs. Other figures get no second chance. */
export async function measureUntilSure(
  measure: () => Promise<Figure[]>,
  recorded: Record<string, number> = {},
): Promise<Figure[]> {
  const isFailing = (figure: Figure): boolean => fails(judge(figure, recorded[figure.name]));
  const first = await measure();
  if (!first.some((figure) => figure.noisy && isFailing(figure))) return first;
  const second = new Map((await measure()).map((figure) => [figure.name, figure]));
  return first.map((figure) => {
    const again = second.get(figure.name) ?? figure;
    if (!figure.noisy) return isFailing(again) ? again : figure;
    if (!isFailing(figure)) return figure;
    return { ...again, detail: `${again.detail}; ${short(figure.measured)} in a first run` };
  });
}
