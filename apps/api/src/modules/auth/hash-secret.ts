import { createHash } from 'node:crypto';

/** For random secrets that are too long to guess, which need no slow hash. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');
