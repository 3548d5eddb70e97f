/** A clock that moves only when told to. */
export interface ManualClock {
  now(): Date;
  advance(milliseconds: number): void;
  set(time: Date | string): void;
}

export function createManualClock(start: Date | string = "2030-01-01T12:00:00Z"): ManualClock {
  let time = new Date(start).getTime();
  return {
    now: () => new Date(time),
    advance: (milliseconds) => {
      time += milliseconds;
    },
    set: (next) => {
      time = new Date(next).getTime();
    },
  };
}
