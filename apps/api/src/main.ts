import 'reflect-metadata';
import { listen, runService } from '@mirqat/runtime';
import { createApi } from './create-api';
import { Config, Jobs } from './platform';

runService(async () => {
  const config = new Config(process.env);
  const { app, close } = await createApi(config);
  try {
    const demoAccounts = config.loadsDemo ? await (await import('./demo')).prepareDemo(app) : [];
    await app.get(Jobs).startWorking();
    await listen(app.getHttpServer(), config.site.host, config.site.ports.api);
    return { stop: close, details: { demoAccounts } };
  } catch (error) {
    await close();
    throw error;
  }
});
