import { dayIn, MIN_SKILL_ANSWERS, RECENT_ANSWERS } from '@mirqat/domain';
import type { PastAnswer } from '../history.service';
import type { SkillProgressResponse } from './reports.responses';

const DAYS_SHOWN = 30;

type Counted = PastAnswer & { share: number };

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/**
 * An exam that shows only its score also shows a total for each skill, and the report may tell no more than that. So
 * its answers count only as that whole group, each with the group's share, and never as a group too small to hide one.
 */
function sharesOfGroup(group: PastAnswer[]): Counted[] {
  const isWhole = group.every(({ shows, skill }) => shows === 'score' && skill === group[0]?.skill);
  if (!isWhole || group.length < MIN_SKILL_ANSWERS) return [];
  const share = sum(group.map(({ earnedPoints }) => earnedPoints)) / sum(group.map(({ points }) => points));
  return group.map((answer) => ({ ...answer, share }));
}

/** The answers that the student's report may count, each with the share of its points that it earned. */
export function countedAnswers(history: PastAnswer[]): Counted[] {
  const isShown = ({ shows }: PastAnswer): boolean => shows === 'marks' || shows === 'key';
  const groups = groupBy(
    history.filter((answer) => !isShown(answer)),
    ({ attemptId, askedSkill }) => JSON.stringify([attemptId, askedSkill]),
  );
  return [
    ...history.filter(isShown).map((answer) => ({ ...answer, share: answer.earnedPoints / answer.points })),
    ...[...groups.values()].flatMap(sharesOfGroup),
  ].sort((one, other) => one.answeredAt.getTime() - other.answeredAt.getTime());
}

/** An exam or a round counts whole, even where that makes more than the latest few. */
function levelOf(answers: Counted[]): number | null {
  if (answers.length < MIN_SKILL_ANSWERS) return null;
  const shares: number[] = [];
  for (const sitting of groupBy(answers.toReversed(), ({ attemptId, roundId }) =>
    [attemptId, roundId].join(),
  ).values()) {
    if (shares.length >= RECENT_ANSWERS) break;
    shares.push(...sitting.map(({ share }) => share));
  }
  return Math.round((100 * sum(shares)) / shares.length);
}

export function progressBySkill(counted: Counted[], timezone: string): SkillProgressResponse[] {
  const reached = counted.filter(({ isUnreached }) => !isUnreached);
  return [...groupBy(reached, ({ skill }) => skill)].flatMap(([skill, answers]) => {
    if (skill === null) return [];
    const countByDay = new Map(answers.map(({ answeredAt }, index) => [dayIn(timezone, answeredAt), index + 1]));
    const days = [...countByDay].slice(-DAYS_SHOWN).flatMap(([day, count]) => {
      const level = levelOf(answers.slice(0, count));
      return level === null ? [] : { day, level };
    });
    return { skill, level: levelOf(answers), answerCount: answers.length, days };
  });
}
