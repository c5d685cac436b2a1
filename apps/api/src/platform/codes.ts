import { randomBytes } from 'node:crypto';

/** Crockford's alphabet: no letters that are mistaken for digits when read over the phone. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** Five random bits a character, and so 100 by default, for anything that can be looked up by someone who must not be able to guess it. */
export function unguessableCode(length = CODE_LENGTH): string {
  return Array.from(randomBytes(length), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

export function isCode(text: string): boolean {
  return CODE.test(text);
}
