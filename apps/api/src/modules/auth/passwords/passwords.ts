import { hash, verify } from '@node-rs/argon2';

/** The library's default algorithm is Argon2id; these are OWASP's least settings for it. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Two keyboards can send the same Arabic letter as different code points.
const normalised = (password: string): string => password.normalize('NFKC');

export function hashPassword(password: string): Promise<string> {
  return hash(normalised(password), COST);
}

/** With no hash, or an invited account's empty one, it still does the work, so that the time taken does not reveal whether an account exists. */
export async function isPasswordRight(password: string, passwordHash: string | undefined): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, normalised(password));
  await hashPassword(password);
  return false;
}
