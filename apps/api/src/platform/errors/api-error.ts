import { definePhrases, Problem, type PhraseValues, type Wording } from '@mirqat/domain';

/** A refusal that the caller is meant to read. */
export class ApiError extends Error {
  readonly headers: Record<string, string> = {};
  /** The record as it is now, when an edit was refused for a newer one. */
  current?: object;

  constructor(
    readonly status: number,
    readonly code: string,
    readonly problem: Problem,
    readonly fields?: Record<string, Problem>,
  ) {
    super(code);
  }
}

type ErrorDefinition = Wording & {
  status: number;
  /** The form field that the message belongs beside. */
  field?: string;
};

/** Declares a module's errors. Each key is the stable `code` that clients see. */
export function defineErrors<Code extends string>(
  definitions: Record<Code, ErrorDefinition>,
): Record<Code, (values?: PhraseValues) => ApiError> {
  const phrases = definePhrases('errors', definitions);
  const factories = (Object.keys(definitions) as Code[]).map((code) => {
    const { status, field } = definitions[code];
    const create = (values?: PhraseValues): ApiError => {
      const problem = new Problem(phrases[code], values);
      return new ApiError(status, code, problem, field ? { [field]: problem } : undefined);
    };
    return [code, create];
  });
  return Object.fromEntries(factories) as Record<Code, (values?: PhraseValues) => ApiError>;
}

/** A 400 whose message is that of the first bad field. */
export function invalidInput(fields: Record<string, Problem>): ApiError {
  const [first] = Object.values(fields);
  if (!first) throw new Error('invalidInput needs at least one field');
  return new ApiError(400, 'INVALID_INPUT', first, fields);
}
