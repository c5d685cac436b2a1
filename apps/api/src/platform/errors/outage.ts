export type Dependency = 'database' | 'redis' | 'storage' | 'mail';

/** A service that we depend on is away. A request answers 503, and a job waits for its return. */
export class Outage extends Error {
  constructor(
    readonly dependency: Dependency,
    cause: unknown,
  ) {
    super(`Cannot reach the ${dependency} service: ${describeFault(cause)}`, { cause });
  }
}

const NETWORK_FAULTS = /^E(CONN(REFUSED|RESET|ABORTED)|TIMEDOUT|PIPE|NOTFOUND|AI_AGAIN|(HOST|NET)(UNREACH|DOWN))$/;

const codeOf = (error: unknown): string => String((error as { code?: unknown } | null)?.code);

/** Node gives no message when each of a name's addresses refused. */
export const describeFault = (error: unknown): string => (error as Error | null)?.message || codeOf(error);

export function isUnreachable(error: unknown): boolean {
  return NETWORK_FAULTS.test(codeOf(error)) || (error as Error | null)?.name === 'TimeoutError';
}

/** Node's codes and PostgreSQL's. ffmpeg and libvips give only the words. */
export function isDiskFull(error: unknown): boolean {
  return (
    /^(ENOSPC|EDQUOT|53100)$/.test(codeOf(error)) || /No space left|Disk quota exceeded/i.test(describeFault(error))
  );
}

/** PostgreSQL's codes for a broken connection, a server that is stopping or starting, and one with no room. */
const DATABASE_AWAY_CODES = /^(08[0P]0\d|57P0[123]|53300)$/;
/** The driver's and TypeORM's own errors have no code. */
const DATABASE_AWAY_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error|Query runner already released)/;

/** Every other client wraps or handles its own network faults, so a bare one is the database's. */
export function outageBehind(error: unknown): Outage | null {
  if (error instanceof Outage) return error;
  const isDatabaseAway =
    NETWORK_FAULTS.test(codeOf(error)) ||
    DATABASE_AWAY_CODES.test(codeOf(error)) ||
    DATABASE_AWAY_MESSAGES.test(describeFault(error));
  return isDatabaseAway ? new Outage('database', error) : null;
}
