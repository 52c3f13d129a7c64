import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Webhook as Signer } from 'standardwebhooks';
import { v7 } from 'uuid';
import { Clock, Config, SECOND } from '../../platform/index.js';
import { namesPrivateAddress, PrivateAddress, publicOnly } from './address-guard.js';
import { sharedLookup } from './shared-lookup.js';
import type { Delivery, Message, Webhook } from './webhook.js';
import http, { type ClientRequest } from 'node:http';
import https from 'node:https';

/** For all of an attempt: the name's look-up, the connection, the request and the response. */
const TIME_LIMIT = 10 * SECOND;
/** Shorter than servers keep an idle connection, so that none is used just as it closes. */
const IDLE_LIMIT = 2 * SECOND;
/** A response's body is read only so that its connection can be used again. */
const MOST_BODY_BYTES = 64 * 1024;

const TOO_SLOW = `There was no answer in ${TIME_LIMIT / SECOND} seconds.`;
const PRIVATE =
  'The address is not public. Such addresses are refused unless the server sets WEBHOOK_ALLOW_PRIVATE.';

interface Answer extends Pick<Delivery, 'status' | 'error'> {
  /** What the receiver asked for with `Retry-After`, or 0. */
  readonly waitMs: number;
}

export type Attempt = Answer & Omit<Delivery, 'gameId' | 'attempt' | 'retryAt'>;

/** Posts signed messages. It follows no redirect, and checks each address as it connects, so DNS cannot trick it. */
@Injectable()
export class WebhookClient implements OnApplicationShutdown {
  private readonly agents: Record<'http' | 'https', http.Agent>;

  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
  ) {
    const lookup = config.webhookAllowPrivate ? sharedLookup() : publicOnly(sharedLookup());
    const options = { keepAlive: true, timeout: IDLE_LIMIT, lookup };
    this.agents = { http: new http.Agent(options), https: new https.Agent(options) };
  }

  onApplicationShutdown(): void {
    for (const agent of Object.values(this.agents)) agent.destroy();
  }

  /** Never throws: a failure is the attempt's `error`. */
  async post({ url, secret }: Webhook, message: Message, signal?: AbortSignal): Promise<Attempt> {
    const { id: messageId, type, timestamp, data } = message;
    const body = JSON.stringify({ type, timestamp, data });
    const attemptedAt = this.clock.now();
    const began = performance.now();
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'Ladderpost',
      'webhook-id': messageId,
      'webhook-timestamp': Math.floor(attemptedAt.getTime() / SECOND),
      'webhook-signature': new Signer(secret).sign(messageId, attemptedAt, body),
    };
    // Unlike `newId`, these keep their order within a millisecond, and the log is listed by them.
    const id = v7();
    const answer = await answerTo(() => {
      const target = new URL(url);
      if (!this.config.webhookAllowPrivate && namesPrivateAddress(target)) throw new PrivateAddress();
      const [client, agent] =
        target.protocol === 'https:' ? [https, this.agents.https] : [http, this.agents.http];
      return client.request(target, { method: 'POST', headers, agent, signal }).end(body);
    }).catch(failure);
    return { id, messageId, type, attemptedAt, durationMs: Math.round(performance.now() - began), ...answer };
  }
}

/** A status counts even if the body behind it never ends. */
function answerTo(send: () => ClientRequest): Promise<Answer> {
  let timer: NodeJS.Timeout;
  return new Promise<Answer>((resolve) => {
    const request = send();
    let answer: Answer | undefined;
    timer = setTimeout(() => {
      resolve(answer ?? { status: null, error: TOO_SLOW, waitMs: 0 });
      request.destroy();
    }, TIME_LIMIT);

    request.on('error', (error) => resolve(answer ?? failure(error)));
    request.on('close', () => resolve(answer ?? failure({ code: 'ECONNRESET' })));
    request.on('response', (response) => {
      const waitMs = (Number(response.headers['retry-after']) || 0) * SECOND;
      answer = { status: response.statusCode ?? null, error: null, waitMs };
      let bytes = 0;
      response.on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > MOST_BODY_BYTES) request.destroy();
      });
    });
  }).finally(() => clearTimeout(timer));
}

/** An error's own message may tell what a private name resolves to, so only its code is passed on. */
function failure(cause: Partial<NodeJS.ErrnoException>): Answer {
  const error =
    cause instanceof PrivateAddress ? PRIVATE : `The request failed${cause.code ? `: ${cause.code}` : ''}.`;
  return { status: null, error, waitMs: 0 };
}
