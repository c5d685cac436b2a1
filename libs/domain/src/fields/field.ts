import type { Phrase, PhraseValues } from '../i18n/phrase';
import { problems } from './problems';

/** Why a value was refused. Its phrase may name the field as `{{label}}`. */
export class Problem {
  constructor(
    readonly phrase: Phrase,
    readonly values: PhraseValues = {},
  ) {}
}

/** The part of an OpenAPI schema that describes one input. */
export interface InputSchema {
  type?: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object';
  nullable?: boolean;
  required?: string[];
  oneOf?: InputSchema[];
  items?: InputSchema;
  properties?: Record<string, InputSchema>;
  enum?: readonly string[];
  format?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

/** Turns what someone typed into a clean value, or says what is wrong with it. */
export interface Rule<Value> {
  schema: InputSchema;
  /** The most text in a value that is a long list. A request's size limit makes room for it. */
  maxCharacters?: number;
  parse: (input: unknown) => Value | Problem;
}

/** One input, described once: forms and the API check it with the same code and the same words. */
export interface Field<Value = unknown> {
  label: Phrase;
  rule: Rule<Value>;
  /** Replaces the general "required" message. */
  whenMissing?: Phrase;
}

export function isBlank(input: unknown): boolean {
  return input === undefined || input === null || (typeof input === 'string' && input.trim() === '');
}

export function parseField<Value>(field: Field<Value>, input: unknown): Value | Problem {
  const result = isBlank(input) ? new Problem(field.whenMissing ?? problems.required) : field.rule.parse(input);
  return result instanceof Problem ? new Problem(result.phrase, { label: field.label, ...result.values }) : result;
}
