import { z } from 'zod';
import { StartupError } from './startup-error';

export type Environment = Record<string, string | undefined>;

const SHORTEST_SECRET = 32;

/** Schemas for the kinds of variable that the processes read. Each error completes "NAME …". */
export const variable = {
  flag: z.stringbool({ error: 'must be true or false' }),
  address: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .transform((url) => new URL(url).origin),
  secret: z.string({ error: 'is required' }).min(SHORTEST_SECRET, `must have at least ${SHORTEST_SECRET} characters`),
  integer(min: number, max: number): z.ZodCoercedNumber {
    const error = `must be a whole number from ${min} to ${max}`;
    return z.coerce.number({ error }).int(error).min(min, error).max(max, error);
  },
};

/** Reads variables, or names the first bad one. Its value is not repeated, since it may be a secret. */
export function readEnvironment<Shape extends z.ZodRawShape>(
  shape: Shape,
  environment: Environment,
): z.infer<z.ZodObject<Shape>> {
  // Compose files and .env files turn an unset variable into an empty one.
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = z.object(shape).safeParse(given);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new StartupError(`${String(issue?.path[0])} ${issue?.message ?? 'is not valid'}.`);
}
