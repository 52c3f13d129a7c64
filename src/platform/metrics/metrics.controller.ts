import { Controller, Get, Header } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { prometheusContentType } from 'prom-client';
import { Operation } from '../routes/operation.js';
import { Metrics } from './metrics.js';

@ApiTags('operations')
@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @Operation({ summary: "This instance's metrics, for Prometheus", token: 'none', answer: 'text/plain' })
  @Header('content-type', prometheusContentType)
  getMetrics(): Promise<string> {
    return this.metrics.scrape();
  }
}
