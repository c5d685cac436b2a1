import { APP_NAMES } from '@mirqat/domain';
import { readSiteLayout } from '@mirqat/server-runtime';
import { localEnvironment } from './local-environment';
import { API_PROGRAM, hostProgram } from './paths';
import { assertPortsFree } from './ports';
import { Service, type ServiceDetails } from './service';
import { printWelcome } from './welcome';

/** Runs the three hosts and the API as they run in production, until a signal arrives or one of them ends. */
export async function start(): Promise<void> {
  const layout = readSiteLayout(process.env);
  await assertPortsFree(layout);
  const environment = localEnvironment();
  const services: Service[] = [];
  let isStopping = false;

  async function stop(exitCode: number): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    await Promise.all(services.map((service) => service.stop()));
    process.exit(exitCode);
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop(0));

  function launch(program: string): Promise<ServiceDetails | null> {
    if (isStopping) return Promise.resolve(null);
    const service = new Service(program, environment);
    services.push(service);
    void service.ended.then(() => {
      if (!isStopping && service.signal) console.error(`mirqat: ${program} was ended by ${service.signal}.`);
      return stop(1);
    });
    return service.ready;
  }

  // One at a time, so that a bad setting is reported once. The API is last, so that its health means that all is up.
  for (const app of APP_NAMES) if (!(await launch(hostProgram(app)))) return;
  const details = await launch(API_PROGRAM);
  if (details) printWelcome(layout, environment, details);
}
