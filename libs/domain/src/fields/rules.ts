import { parseDuration, type TypedDuration } from '../courses/duration';
import type { Phrase } from '../i18n/phrase';
import { MAX_ID, MAX_PRICE } from '../limits';
import { parseAmount, type MinorUnits } from '../money/money';
import { stripInvisible } from '../text/fold';
import { plainNumber } from '../text/numbers';
import { Problem, type Rule } from './field';
import { problems } from './problems';

/** Control characters (PostgreSQL cannot store NUL) and halves of surrogate pairs. */
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;
const MAX_LINK_LENGTH = 2000;
const MAX_NUMBER_LENGTH = 254;

/** A number, or a text that is short enough to be one. */
const isScalar = (input: unknown): input is string | number =>
  typeof input === 'number' || (typeof input === 'string' && input.length <= MAX_NUMBER_LENGTH);

interface TextOptions {
  min?: number;
  max: number;
  /** Keeps spaces at the ends, as a password must. */
  verbatim?: boolean;
  /** Replaces the general message. */
  tooShort?: Phrase;
}

export function textRule({ min = 1, max, verbatim = false, tooShort = problems.tooShort }: TextOptions): Rule<string> {
  return {
    schema: { type: 'string', minLength: min, maxLength: max },
    parse(input) {
      if (typeof input !== 'string') return new Problem(problems.invalid);
      if (UNSTORABLE.test(input)) return new Problem(problems.badCharacters);
      const text = verbatim ? input : input.trim();
      if (text.length > max) return new Problem(problems.tooLong, { max });
      return stripInvisible(text).length < min ? new Problem(tooShort, { count: min }) : text;
    },
  };
}

/** Text in a known format. `read` gives the clean value, or null to refuse it. */
export function formatRule<Value>(read: (text: string) => Value | null, problem: Phrase, max = 254): Rule<Value> {
  const text = textRule({ max });
  return {
    schema: text.schema,
    parse(input) {
      const typed = text.parse(input);
      return typed instanceof Problem ? typed : (read(typed) ?? new Problem(problem));
    },
  };
}

export function integerRule(min: number, max: number, problem: Phrase = problems.outOfRange): Rule<number> {
  return {
    schema: { type: 'integer', minimum: min, maximum: max },
    parse(input) {
      const digits = (isScalar(input) && plainNumber(input)) || '';
      const value = /^\d{1,15}$/.test(digits) ? Number(digits) : NaN;
      return value >= min && value <= max ? value : new Problem(problem, { min, max });
    },
  };
}

const anyId = integerRule(1, MAX_ID, problems.invalid);

/** Not a quantity, so `1,200` is no way to write record 1200. */
export const idRule: Rule<number> = {
  ...anyId,
  parse: (input) => anyId.parse(typeof input === 'string' && /\p{N}\P{N}\p{N}/u.test(input) ? null : input),
};

export function choiceRule<Choice extends string>(choices: readonly Choice[]): Rule<Choice> {
  return {
    schema: { type: 'string', enum: choices },
    parse: (input) => choices.find((choice) => choice === input) ?? new Problem(problems.notAChoice),
  };
}

export const booleanRule: Rule<boolean> = {
  schema: { type: 'boolean' },
  parse(input) {
    if (input === true || input === 'true') return true;
    return input === false || input === 'false' ? false : new Problem(problems.invalid);
  },
};

export const amountRule: Rule<MinorUnits> = {
  schema: { oneOf: [{ type: 'number', minimum: 0, maximum: MAX_PRICE }, { type: 'string' }] },
  parse(input) {
    if (!isScalar(input)) return new Problem(problems.notAnAmount);
    const amount = parseAmount(input);
    if (amount === null)
      return new Problem(/^\s*[-−]/.test(String(input)) ? problems.negativePrice : problems.notAnAmount);
    return amount > MAX_PRICE * 100 ? new Problem(problems.amountTooHigh, { max: MAX_PRICE }) : amount;
  },
};

export const durationRule: Rule<TypedDuration> = {
  schema: { oneOf: [{ type: 'number', minimum: 0 }, { type: 'string' }] },
  parse: (input) => (isScalar(input) ? parseDuration(input) : null) ?? new Problem(problems.notADuration),
};

function readWebLink(typed: string): string | null {
  const text = stripInvisible(typed);
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).href : null;
}

function readLink(typed: string): string | null {
  const text = stripInvisible(typed);
  return /^\/api\/files\/[\w-]+$/.test(text) ? text : readWebLink(text);
}

export const webLinkRule = formatRule(readWebLink, problems.notALink, MAX_LINK_LENGTH);

/** A web address, or the address of an upload. Other schemes, such as `javascript:`, are refused. */
export const linkRule = formatRule(readLink, problems.notALink, MAX_LINK_LENGTH);
