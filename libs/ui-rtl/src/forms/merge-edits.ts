type Fields = Record<string, unknown>;
type Item = Fields & { id?: number };

/** Three versions of one thing: as the form opened, as it is typed here, and as it was saved elsewhere meanwhile. */
interface Versions<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

export type Side = 'mine' | 'theirs';

interface Merged<Value> {
  value: Value;
  isInConflict: boolean;
}

/** Equal as JSON, whatever the order of the keys. */
export function isSame(first: unknown, second: unknown): boolean {
  if (!(first instanceof Object && second instanceof Object)) return first === second;
  return [...new Set([...Object.keys(first), ...Object.keys(second)])].every((key) =>
    isSame((first as Fields)[key], (second as Fields)[key]),
  );
}

export function changesBetween<Values extends object>(before: Values, after: Values): Partial<Values> {
  const changed = Object.entries(after).filter(([name, value]) => !isSame(value, (before as Fields)[name]));
  return Object.fromEntries(changed) as Partial<Values>;
}

function mergeWhole<Value>(versions: Versions<Value>, winner: Side): Merged<Value> {
  const { base, mine, theirs } = versions;
  if (isSame(mine, base) || isSame(mine, theirs)) return { value: theirs, isInConflict: false };
  return isSame(theirs, base) ? { value: mine, isInConflict: false } : { value: versions[winner], isInConflict: true };
}

const isSavedList = (value: unknown): value is Item[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => item instanceof Object && 'id' in item);

/** Item by item, so that two people can each add a question to one quiz. An item has no id until it is saved. */
function mergeList({ base, mine, theirs }: Versions<Item[]>, winner: Side): Merged<Item[]> {
  const find = (list: Item[], id: Item['id']): Item | undefined => list.find((item) => item.id === id);
  const isNew = ({ id }: Item): boolean => !find(base, id);
  const kept = new Map<Item['id'], Merged<Item | undefined>>(
    base.map((item) => [
      item.id,
      mergeWhole({ base: item, mine: find(mine, item.id), theirs: find(theirs, item.id) }, winner),
    ]),
  );
  const orderOf = (list: Item[]): unknown[] =>
    list.filter((item) => !isNew(item) && find(mine, item.id) && find(theirs, item.id)).map(({ id }) => id);
  const order = mergeWhole({ base: orderOf(base), mine: orderOf(mine), theirs: orderOf(theirs) }, winner);
  // What a save whose answer was lost has added is among theirs already, perhaps with fields that the API gave it.
  const unsaved = mine.filter(
    (item) =>
      !isNew(item) || !theirs.some((other) => isNew(other) && isSame({ ...other, ...item, id: other.id }, other)),
  );
  const [leading, following] = isSame(order.value, orderOf(mine)) ? [unsaved, theirs] : [theirs, unsaved];
  const value = [...leading, ...following.filter((item) => isNew(item) || !find(leading, item.id))].flatMap<Item>(
    (item) => (isNew(item) ? item : kept.get(item.id)?.value) ?? [],
  );
  return { value, isInConflict: [order, ...kept.values()].some(({ isInConflict }) => isInConflict) };
}

/** Takes each field from the side that changed it. One that both changed, differently, is a conflict, and the winner's. */
export function mergeEdits<Values extends Fields>(
  { base, mine, theirs }: Versions<Values>,
  winner: Side,
): { values: Values; conflicts: string[] } {
  const fields = Object.keys(theirs).map((name): [string, Merged<unknown>] => {
    const versions = { base: base[name], mine: mine[name], theirs: theirs[name] };
    const whole = mergeWhole(versions, winner);
    const isList = whole.isInConflict && isSavedList(versions.base);
    return [name, isList ? mergeList(versions as Versions<Item[]>, winner) : whole];
  });
  return {
    values: Object.fromEntries(fields.map(([name, { value }]) => [name, value])) as Values,
    conflicts: fields.filter(([, { isInConflict }]) => isInConflict).map(([name]) => name),
  };
}
