import 'reflect-metadata';
import { setFlagsFromString } from 'node:v8';
import { listen, prepareToDrain, runService } from '@mirqat/server-runtime';
import { createApi } from './create-api';
import { FactorSecretsService } from './modules/auth';
import { Config, JobsService, MetricsService } from './platform';

// Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=25');

runService(async () => {
  const config = new Config(process.env);
  const { app, close } = await createApi(config);
  try {
    const demoAccounts = config.loadsDemo ? await (await import('./demo')).prepareDemo(app) : [];
    await app.get(FactorSecretsService).sealAll();
    if (config.runsJobs) await app.get(JobsService).startWorking();
    app.get(MetricsService).watchProcess();
    const drain = prepareToDrain(app.getHttpServer());
    await listen(app.getHttpServer(), config.site.host, config.site.ports.api);
    return { stop: () => drain().then(close), details: { demoAccounts } };
  } catch (error) {
    await close();
    throw error;
  }
});
