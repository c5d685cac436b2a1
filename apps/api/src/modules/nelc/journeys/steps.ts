import { courseProgress, type StepKind } from '@mirqat/domain';
import { SECOND_MS } from '../../../platform';
import { plainText } from '../sending/plain-text';
import type { Attempt, History, RequiredItem, StudiedLesson } from './history';

/** What a statement says beyond who did it and in which course. */
export interface StepFacts {
  /** Absent when the step is about the course itself. Its path follows the course's id. */
  activity?: { path: string; name: string; description?: string | null };
  /** xAPI's own. */
  result?: {
    score?: { scaled: number; raw?: number; min?: number; max?: number };
    success?: boolean;
    completion?: boolean;
    duration?: string;
    response?: string;
  };
  attempt?: number;
  courseDuration?: string;
  certificateUrl?: string;
}

export interface Step {
  /** The same whenever this happening is read, and different from every other in the journey. */
  key: string;
  kind: StepKind;
  facts: StepFacts;
  happenedAt: Date;
  /** Its time if it is found only after later steps were recorded, as a video is whose lesson was marked done first. */
  lateAt?: Date | null;
}

/** NELC wants a module in every id, so this one holds whatever is in no section. */
const LOOSE_MODULE = 0;
const BEST_RATING = 5;
/** Looking in at a class is not attending it. */
const SHORTEST_ATTENDANCE_SECONDS = 60;

function isoDuration(seconds: number): string {
  const whole = Math.max(1, Math.round(seconds));
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  return `PT${parts.map((part, place) => String(part).padStart(2, '0') + 'HMS'.charAt(place)).join('')}`;
}

const step = (kind: StepKind, happenedAt: Date, facts: StepFacts = {}, ...marks: (number | string | Date)[]): Step => ({
  key: [kind, ...marks.map((mark) => mark.valueOf())].join(':'),
  kind,
  facts,
  happenedAt,
});

const progressed = (percent: number, at: Date): Step =>
  step('progressed', at, { result: { score: { scaled: percent / 100 }, completion: percent === 100 } }, percent);

const modulePath = (section?: StudiedLesson['section']): string => `/module/${section?.id ?? LOOSE_MODULE}`;

const byTime = (one: Step, other: Step): number => one.happenedAt.getTime() - other.happenedAt.getTime();

/** The module that each done item finishes, and the progress that it makes. */
function milestones({ required, courseName }: History): [RequiredItem, Step[]][] {
  const left = new Set(required);
  const timeOf = ({ doneAt }: RequiredItem): number => doneAt?.getTime() ?? 0;
  return required
    .toSorted((one, other) => timeOf(one) - timeOf(other))
    .map((item) => {
      const { section, doneAt: at } = item;
      if (!at) return [item, []];
      left.delete(item);
      const progress = progressed(courseProgress(required.length - left.size, required.length), at);
      if ([...left].some((other) => other.section?.id === section?.id)) return [item, [progress]];
      const activity = { path: modulePath(section), name: section?.name ?? courseName };
      return [item, [step('module', at, { activity }, section?.id ?? LOOSE_MODULE), progress]];
    });
}

/** Each lesson's video, the lesson and its milestones. */
function lessonSteps(history: History): Step[] {
  const reached = new Map(milestones(history).map(([{ lessonId }, steps]) => [lessonId, steps]));
  return history.lessons.flatMap((lesson) => {
    const { id, name, description, createdAt, section, completedAt: at, watchedSeconds } = lesson;
    if (!at) return [];
    const steps: Step[] = [];
    const as = (type: string): StepFacts['activity'] => ({
      path: `${modulePath(section)}/${type}/${id}`,
      name,
      description,
    });
    if (watchedSeconds !== null) {
      const result = { completion: true, duration: isoDuration(watchedSeconds) };
      steps.push({
        ...step('watched', at, { activity: as('video'), result }, id, createdAt),
        lateAt: lesson.touchedAt,
      });
    }
    const result = { duration: isoDuration(lesson.seconds) };
    return [
      ...steps,
      step('lesson', at, { activity: as('lesson'), result }, id, createdAt),
      ...(reached.get(id) ?? []),
    ];
  });
}

const otherMilestones = (history: History): Step[] =>
  milestones(history).flatMap(([{ lessonId }, steps]) => (lessonId === null ? steps : []));

/**
 * NELC takes `min` for the pass mark, while xAPI wants `raw` between `min` and `max`, and `min` below `max`. So a failed
 * attempt has no `raw`, and a pass mark of everything is put just under it, which passes and fails the same marks.
 */
function resultOf({ points, outOf, passingPercent, hasPassed }: NonNullable<Attempt['outcome']>): StepFacts['result'] {
  const min = Math.min(passingPercent * outOf, 100 * outOf - 1) / 100;
  const score = { scaled: Number((points / outOf).toFixed(4)), ...(hasPassed && { raw: points }), min, max: outOf };
  return { score, success: hasPassed, completion: true };
}

/** Attempts must arrive without a gap, so one that waits for its essay's mark holds back the later ones at its quiz. */
function attemptSteps({ attempts }: History): Step[] {
  const unmarked = new Set<string>();
  return attempts.flatMap(({ kind, test: { id, name, description, createdAt }, number, outcome }) => {
    const testId = kind === 'quiz' ? String(id) : `assignment-${id}`;
    if (!outcome) unmarked.add(testId);
    if (!outcome || unmarked.has(testId)) return [];
    const activity = { path: `${modulePath()}/quiz/${testId}`, name, description };
    return step(
      'attempted',
      outcome.at,
      { activity, attempt: number, result: resultOf(outcome) },
      testId,
      createdAt,
      number,
    );
  });
}

function classSteps({ classes }: History): Step[] {
  return classes.flatMap(({ id, name, description, startsAt, seconds, endedAt }) => {
    if (!endedAt || seconds < SHORTEST_ATTENDANCE_SECONDS) return [];
    const activity = { path: `${modulePath()}/virtual-classroom/${id}`, name, description };
    const result = { completion: true, duration: isoDuration(seconds) };
    return step('attended', endedAt, { activity, result }, id, startsAt);
  });
}

function closingSteps({ completedAt, review, certificate, courseName }: History): Step[] {
  const steps = completedAt ? [progressed(100, completedAt), step('course', completedAt)] : [];
  // NELC takes no rating without words.
  const response = plainText(review?.comment ?? '');
  if (review && response) {
    const score = { scaled: review.rating / BEST_RATING, raw: review.rating, min: 0, max: BEST_RATING };
    steps.push(step('rated', review.at, { result: { score, response } }));
  }
  if (certificate) {
    const { code, url: certificateUrl, at } = certificate;
    const activity = { path: `/certificate/${code}`, name: courseName };
    steps.push(step('earned', at, { activity, certificateUrl }, code));
  }
  return steps;
}

/** Every step that a history shows, in order. Progress may repeat or fall here: `newSteps` leaves that out. */
export function stepsOf(history: History): Step[] {
  const { lessons, attempts, classes, courseMinutes, enrolledAt } = history;
  const lessonSeconds = lessons.reduce((sum, { isPublished, seconds }) => sum + (isPublished ? seconds : 0), 0);
  const courseDuration = isoDuration(60 * (courseMinutes ?? 0) || lessonSeconds || 60 * 60);
  const registered = step('registered', enrolledAt, { courseDuration });
  const later = [lessonSteps, classSteps, attemptSteps, otherMilestones, closingSteps]
    .flatMap((read) => read(history))
    .sort(byTime);
  const actions = [
    ...lessons.flatMap(({ touchedAt }) => touchedAt ?? []),
    ...attempts.map(({ startedAt }) => startedAt),
    ...classes.map(({ joinedAt }) => joinedAt),
    ...later.map(({ happenedAt }) => happenedAt),
  ];
  if (actions.length === 0) return [registered];
  return [registered, step('initialized', new Date(Math.min(...actions.map(Number)))), ...later];
}

/**
 * The steps to add to a journey that has `recorded` already. Each is dated after the one before it, so a lesson that was
 * finished in a trial follows the registration.
 */
export function newSteps(steps: Step[], recorded: Step[]): Step[] {
  const keys = new Set(recorded.map(({ key }) => key));
  const progressIn = ({ kind, facts }: Step): number => (kind === 'progressed' && facts.result?.score?.scaled) || 0;
  let progress = Math.max(0, ...recorded.map(progressIn));
  const recordedUntil = Math.max(0, ...recorded.map(({ happenedAt }) => happenedAt.getTime()));
  let last = recordedUntil;
  return steps.flatMap(({ lateAt, ...next }) => {
    if (keys.has(next.key) || (next.kind === 'progressed' && progressIn(next) <= progress)) return [];
    progress = Math.max(progress, progressIn(next));
    const at = lateAt && next.happenedAt.getTime() < recordedUntil ? lateAt : next.happenedAt;
    // NELC refuses a journey that starts at the moment of its registration.
    last = Math.max(at.getTime(), last + (next.kind === 'initialized' ? SECOND_MS : 1));
    return { ...next, happenedAt: new Date(last) };
  });
}
