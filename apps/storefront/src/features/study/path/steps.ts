import type { PathItemResponse, PathResponse } from '@mirqat/api-client';
import type { ItemKind } from '@mirqat/domain';

export const isSettled = ({ state }: PathItemResponse): boolean => state === 'done' || state === 'excused';

export const isAhead = (moment: string | null, { serverTime }: PathResponse): boolean =>
  moment !== null && Date.parse(moment) > Date.parse(serverTime);

export const lockedItem = ({ items }: PathResponse, kind: ItemKind, subjectId: number): PathItemResponse | undefined =>
  items.find((item) => item.lock && item.kind === kind && item.subjectId === subjectId);

/** The student can get on with it now. A live class has its own hour, and a mark is the teacher's to give. */
function canBeDone(item: PathItemResponse): boolean {
  if (item.lock || item.kind === 'live' || item.state === 'waiting' || isSettled(item)) return false;
  return item.isRequired || item.state !== 'failed';
}

const isUnderWay = (item: PathItemResponse, path: PathResponse): boolean =>
  !item.lock && !isAhead(item.startsAt, path) && isAhead(item.endsAt, path);

/**
 * Where "continue" leads: a live class that is under way, the lesson that was left halfway, or else the first thing that
 * can be done. An optional item that the student has gone past does not call them back.
 */
export function itemToResume(path: PathResponse): PathItemResponse | undefined {
  const { items } = path;
  const liveNow = items.find((item) => isUnderWay(item, path));
  if (liveNow) return liveNow;
  const studied = items
    .filter(({ lastStudiedAt, lock }) => lastStudiedAt && !lock)
    .toSorted((a, b) => (b.lastStudiedAt ?? '').localeCompare(a.lastStudiedAt ?? ''));
  const [latest] = studied;
  if (latest?.hasVideoLeft) return latest;
  const reached = latest ? items.indexOf(latest) : -1;
  return (
    studied.find((item) => !isSettled(item) && (item.isRequired || item === latest)) ??
    items.find((item, index) => canBeDone(item) && (item.isRequired || index > reached)) ??
    items.find(
      (item) => !isSettled(item) && item.state !== 'missed' && (item.isRequired || isAhead(item.startsAt, path)),
    ) ??
    items[0]
  );
}
