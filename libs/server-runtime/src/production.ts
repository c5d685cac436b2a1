import type { Environment } from './environment';
import { StartupError } from './startup-error';

const FEWEST_CHARACTERS = 20;
const FEWEST_DISTINCT_CHARACTERS = 8;
const PLACEHOLDER = /change.?(me|this)|replace|example|secret|password|12345678|abcdefgh|qwerty/i;

export const isProduction = (environment: Environment): boolean => environment.NODE_ENV === 'production';

/** Typed or repeated rather than drawn at random. */
export function isWeakSecret(secret: string): boolean {
  const repeatsItself = secret.includes(secret.slice(0, Math.ceil(secret.length / 2)), 1);
  const isSmall = secret.length < FEWEST_CHARACTERS || new Set(secret).size < FEWEST_DISTINCT_CHARACTERS;
  return isSmall || repeatsItself || PLACEHOLDER.test(secret);
}

/** In production, each of these that is set must look random, and no two may be the same. */
export function refuseWeakSecrets(environment: Environment, names: string[]): void {
  if (!isProduction(environment)) return;
  for (const name of names) {
    const secret = environment[name];
    if (!secret) continue;
    if (isWeakSecret(secret))
      throw new StartupError(`${name} is too easy to guess. Make one with: openssl rand -hex 32`);
    const twin = names.find((other) => other !== name && environment[other] === secret);
    if (twin) throw new StartupError(`${name} and ${twin} must differ. Make each with: openssl rand -hex 32`);
  }
}
