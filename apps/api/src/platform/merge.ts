/** The given fields of a change: `undefined` means "keep", so it is left out, while `null` stays and clears. */
export function givenFields<Changes extends object>(changes: Changes): Partial<Changes> {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Partial<Changes>;
}

/** The value of a field that has two spellings. */
export function eitherSpelling<Value>(first: Value | undefined, second: Value | undefined): Value | undefined {
  return first === undefined ? second : (first ?? second ?? first);
}
