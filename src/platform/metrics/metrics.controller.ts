import { Controller, Get, Header } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { prometheusContentType } from 'prom-client';
import { Operation } from '../routes/operation.js';
import { MetricsGuard } from './metrics.guard.js';
import { Metrics } from './metrics.js';

@ApiTags('operations')
@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @Operation({
    summary: "This instance's metrics, for Prometheus",
    description:
      "For a request from the server's own machine that passed no proxy, or one with `METRICS_TOKEN` as its bearer.",
    token: 'none',
    guard: MetricsGuard,
    problems: ['forbidden'],
    answer: 'text/plain',
  })
  @Header('content-type', prometheusContentType)
  getMetrics(): Promise<string> {
    return this.metrics.scrape();
  }
}
