import { reportAndExit } from './startup-error';

export interface RunningService {
  stop: () => Promise<void>;
  /** What the launcher is told once the service is ready. */
  details?: object;
}

/** Ten seconds for requests to finish, ten for jobs, and some to spare. */
const STOP_TIMEOUT_MS = 25_000;

/** The life of a server process: start, tell the launcher, and stop cleanly on a signal or when the launcher dies. */
export function runService(start: () => Promise<RunningService>): void {
  const starting = start();
  let isStopping = false;
  const stop = (): void => {
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(1), STOP_TIMEOUT_MS).unref();
    starting.then((service) => service.stop()).then(() => process.exit(0), reportAndExit);
  };
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, stop);
  starting.then((service) => process.connected && process.send?.(service.details ?? {}), reportAndExit);
}
