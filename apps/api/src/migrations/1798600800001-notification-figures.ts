import { ForwardMigration } from '../platform/database/forward-migration';

const AMOUNT = String.raw`\d+\.\d\d (?:ر\.س|د\.إ|د\.ك|SAR|AED|KWD)`;
const DAY = String.raw`\d\d? [^ \u2069]+ 20\d\d`;
const MOMENT = String.raw`[^ \u2069]+ ${DAY}،? (?:في|at) \d\d?:\d\d(?:.[صم])?`;
const ISOLATED = String.raw`[\u2067\u2068](${AMOUNT}|${DAY}|${MOMENT})\u2069`;

/** Amounts and dates were isolated like people's own text, which keeps its digits whatever the reader has chosen. */
export class NotificationFigures1798600800001 extends ForwardMigration {
  readonly sql = String.raw`
    UPDATE notifications SET wording = regexp_replace(wording::text, '${ISOLATED}', '\1', 'g')::jsonb
    WHERE cause !~ '^(message|announcement|post|review-reply):' AND wording::text ~ '${ISOLATED}';
  `;
}
