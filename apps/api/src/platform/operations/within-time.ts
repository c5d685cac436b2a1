/** Stops waiting for work that has no time limit of its own. The work itself goes on. */
export function withinTime<Result>(work: Promise<Result>, limitMs: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer within ${limitMs / 1000} seconds`)), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
