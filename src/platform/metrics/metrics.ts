import { Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND } from '../clock.js';

const PREFIX = 'ladderpost_';
/** At the default of 10, waking to take samples is most of what an idle instance does. */
const LAG_SAMPLE_MS = 40;
const DURATION_BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 5];

/** This instance's Prometheus metrics. A label's values come from a closed list, never from a request. */
@Injectable()
export class Metrics {
  private readonly registry = new Registry();

  constructor() {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: LAG_SAMPLE_MS });
  }

  counter<Label extends string>(name: string, help: string, labelNames: readonly Label[]): Counter<Label> {
    return new Counter({ name: PREFIX + name, help, labelNames, registers: [this.registry] });
  }

  /** `read` runs at each scrape and at no other time. If it fails, the gauge has no value and the others still do. */
  gauge(name: string, help: string, read: () => Promise<number>): void {
    new Gauge({
      name: PREFIX + name,
      help,
      registers: [this.registry],
      async collect() {
        await read().then(
          (value) => this.set(value),
          () => this.remove({}),
        );
      },
    });
  }

  timeRequests(fastify: FastifyInstance): void {
    const durations = new Histogram({
      name: `${PREFIX}http_request_duration_seconds`,
      help: 'Requests answered, and how long they took.',
      labelNames: ['method', 'route', 'status'],
      buckets: DURATION_BUCKETS,
      registers: [this.registry],
    });
    fastify.addHook('onResponse', ({ method, routeOptions: { url: route } }, reply, done) => {
      const labels = {
        method: route ? method : 'other',
        route: route ?? 'unknown',
        status: reply.statusCode,
      };
      durations.observe(labels, reply.elapsedTime / SECOND);
      done();
    });
  }

  scrape(): Promise<string> {
    return this.registry.metrics();
  }
}
