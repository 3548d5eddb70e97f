// Every reference adapter at a usual size and at ten times it, loaded through its port. The costs
// are this process's CPU time, the heap that it keeps, and the rows and pages that Postgres reads:
// none of them moves much with the machine's load. Each reading goes to standard error, and an
// adapter's worst is its figure. GROWTH_ONLY is a pattern for the adapters to measure.

import { atMost, type Figure, short } from "../figure.js";
import { localSubjects } from "../growth/local-subjects.js";
import { type Growth, type Reading, readingsOf } from "../growth/measure.js";
import { postgresSubjects } from "../growth/postgres-subjects.js";

// The next order of growth would give 10 and 100.
const MAX_RATIO: Record<Growth, number> = { flat: 3, linear: 20 };

const ratioOf = ({ usual, tenfold }: Reading): number => tenfold / usual;

function describe({ what, unit, usual, tenfold }: Reading): string {
  return `${what}, ${short(usual)} to ${short(tenfold)} ${unit}`;
}

export const needsPostgres = true;

export async function measure(): Promise<Figure[]> {
  const wanted = new RegExp(process.env.GROWTH_ONLY ?? "");
  const figures: Figure[] = [];
  for (const subject of [...localSubjects, ...postgresSubjects]) {
    const name = `${subject.backend} ${subject.port.name}`;
    if (!wanted.test(name)) continue;
    const readings: Reading[] = [];
    for await (const one of readingsOf(subject)) {
      readings.push(one);
      console.error(`${name}: ${describe(one)}, ${ratioOf(one).toFixed(1)} times (${one.due})`);
    }
    for (const due of ["flat", "linear"] as const) {
      const worst = readings
        .filter((one) => one.due === due)
        .reduce((a, b) => (ratioOf(a) >= ratioOf(b) ? a : b));
      const title = `${name}, from ${subject.usualSize} rows, worst ${due} cost`;
      const figure = atMost(MAX_RATIO[due], title, ratioOf(worst), describe(worst));
      figures.push({ ...figure, noisy: true });
    }
  }
  return figures;
}
