import { Injectable } from '@nestjs/common';
import type { RequestHandler } from 'express';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const BUCKET_SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];

/** A gauge's readings: one number, or one for each value of its label. */
type Readings = number | Record<string, number>;

/** This process's figures, for Prometheus. */
@Injectable()
export class MetricsService {
  readonly registry = new Registry();

  readonly jobs = new Counter({
    name: 'mirqat_jobs_total',
    help: 'Jobs that this process ran, by outcome: done, failed or postponed',
    labelNames: ['job', 'outcome'],
    registers: [this.registry],
  });

  private readonly requests = new Histogram({
    name: 'mirqat_http_request_seconds',
    help: 'Time from a request to the end of its answer',
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKET_SECONDS,
    registers: [this.registry],
  });

  /** Labelled by the route's pattern, never by the path, which would carry ids and grow without end. */
  readonly timeRequests: RequestHandler = (request, response, next) => {
    const startedAt = performance.now();
    response.on('finish', () => {
      const route = (request.route as { path?: string } | undefined)?.path ?? 'none';
      const labels = { method: request.method, route, status: response.statusCode };
      this.requests.observe(labels, (performance.now() - startedAt) / 1000);
    });
    next();
  };

  /** `read` runs at each scrape. If it fails, the gauge has no readings and the rest are still served. */
  gauge(name: string, help: string, label: string | null, read: () => Readings | Promise<Readings>): void {
    new Gauge({
      name: `mirqat_${name}`,
      help,
      labelNames: label ? [label] : [],
      registers: [this.registry],
      async collect() {
        const readings = await Promise.resolve(read()).catch(() => ({}));
        this.reset();
        if (typeof readings === 'number') this.set(readings);
        else for (const [value, reading] of Object.entries<number>(readings)) this.labels(value).set(reading);
      },
    });
  }

  /** Memory, processor and event loop. These watch the whole process, so only a server's entry point asks for them. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
