import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { hash, timingSafeEqual } from 'node:crypto';
import { phrase } from '../../words/index.js';
import { Config } from '../config.js';
import { Problem } from '../problems/problem.js';
import { isThisMachine } from '../this-machine.js';

/** `Origin` marks a request that some web page had a browser send. */
const SENT_FOR_ANOTHER = /^(forwarded|via|origin|x-real-ip|x-forwarded-.*)$/;

@Injectable()
export class MetricsGuard implements CanActivate {
  constructor(private readonly config: Config) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (isDirectAndLocal(request) || this.hasToken(request)) return true;
    throw new Problem('forbidden', phrase('metrics-closed'));
  }

  private hasToken({ headers }: FastifyRequest): boolean {
    const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
    const wanted = this.config.metricsToken;
    if (!given || !wanted) return false;
    return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', wanted, 'buffer'));
  }
}

function isDirectAndLocal({ socket, hostname, headers, raw }: FastifyRequest): boolean {
  const isOurs = (address = ''): boolean => isThisMachine(address) || address === socket.localAddress;
  return (
    isOurs(socket.remoteAddress) &&
    isOurs(hostname) &&
    // A bare `proxy_pass` of nginx adds no header, and shows only by its version of HTTP.
    raw.httpVersion !== '1.0' &&
    !Object.keys(headers).some((name) => SENT_FOR_ANOTHER.test(name))
  );
}
