import {
  definePhrases,
  idRule,
  MAX_WATCHED_RANGES,
  Problem,
  problems,
  type Rule,
  type WatchedRange,
} from '@mirqat/domain';
import { Input } from '../../platform';

const labels = definePhrases('learning', {
  position: { ar: 'موضع التشغيل', en: 'Playback position' },
  order: { ar: 'ترتيب التقرير', en: 'Order of the report' },
  idle: { ar: 'مدة التوقف', en: 'Time since playback' },
  watched: { ar: 'المقاطع المشاهدة', en: 'Watched ranges' },
});

const isSeconds = (input: unknown): input is number =>
  typeof input === 'number' && input >= 0 && Number.isFinite(input);
const isRange = (input: unknown): input is WatchedRange =>
  Array.isArray(input) && input.length === 2 && input.every(isSeconds);

const secondsRule: Rule<number> = {
  schema: { type: 'number', minimum: 0 },
  parse: (input) => (isSeconds(input) ? input : new Problem(problems.invalid)),
};

const rangesRule: Rule<WatchedRange[]> = {
  schema: { type: 'array', items: { type: 'array', items: secondsRule.schema } },
  parse: (input) =>
    Array.isArray(input) && input.length <= MAX_WATCHED_RANGES && input.every(isRange)
      ? input
      : new Problem(problems.invalid),
};

export class PlaybackReportRequest {
  @Input({ label: labels.position, rule: secondsRule }) positionSeconds!: number;
  /** The `[from, to]` seconds that were really played. */
  @Input({ label: labels.watched, rule: rangesRule }) watched!: WatchedRange[];
  /** A player picks a random `viewing` and numbers its reports, so that a late one can be told from a rewind. */
  @Input({ label: labels.order, rule: idRule }, 'optional') viewing?: number;
  @Input({ label: labels.order, rule: idRule }, 'optional') sequence?: number;
  /** How long ago the student last played or sought, so that an old tab's report yields to a newer device's. */
  @Input({ label: labels.idle, rule: secondsRule }, 'optional') idleSeconds?: number;
}
