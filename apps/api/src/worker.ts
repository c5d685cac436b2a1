import 'reflect-metadata';
import { createServer } from 'node:http';
import { listen, runService, StartupError } from '@mirqat/server-runtime';
import express from 'express';
import { createApi } from './create-api';
import { Config, JobsService, MetricsService } from './platform';
import { OperationsService } from './platform/operations/operations.service';

// Runs the jobs and serves no route: on the API's port it answers only the probes and Prometheus.
runService(async () => {
  const config = new Config(process.env);
  if (!config.databaseUrl)
    throw new StartupError('A worker needs DATABASE_URL: only one process can open the embedded database.');
  const { app, close } = await createApi(config);
  try {
    await app.get(JobsService).startWorking();
    app.get(MetricsService).watchProcess();
    await listen(
      createServer(express().use(app.get(OperationsService).handler)),
      config.site.host,
      config.site.ports.api,
    );
    return { stop: close };
  } catch (error) {
    await close();
    throw error;
  }
});
