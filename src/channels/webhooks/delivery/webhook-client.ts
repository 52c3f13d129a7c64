import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import http, { type ClientRequest } from 'node:http';
import https from 'node:https';
import { Webhook as Signer } from 'standardwebhooks';
import { v7 } from 'uuid';
import { Clock, Config, DAY, SECOND } from '../../../platform/index.js';
import type { ReceiverAnswer } from '../formats/format.js';
import { FORMATS } from '../formats/formats.js';
import { isAccepted, type Delivery, type Webhook } from '../webhook.js';
import { isPublicAddress, namesPrivateAddress, PrivateAddress, publicOnly } from './address-guard.js';
import { reasonOf } from './receiver-reason.js';
import { sharedLookup } from './shared-lookup.js';

/** For sending a request, look-up and connection included, and then as long again for the answer. */
const TIME_LIMIT = 15 * SECOND;
/** Shorter than servers keep an idle connection, so that none is used just as it closes. */
const IDLE_LIMIT = 2 * SECOND;
const MOST_BODY_BYTES = 64 * 1024;

const TOO_SLOW = `There was no answer in ${TIME_LIMIT / SECOND} seconds.`;
const PRIVATE =
  'The address is not public. Such addresses are refused unless the server sets WEBHOOK_ALLOW_PRIVATE.';

interface NoAnswer {
  readonly error: string;
  readonly reached: boolean;
}

interface Post extends Pick<Delivery, 'messageId' | 'type'> {
  readonly body: object;
}

export interface Attempt {
  readonly record: Omit<Delivery, 'gameId' | 'attempt' | 'retryAt'>;
  /** The request was sent. If it was not, the failure cannot be the fault of its body. */
  readonly reached: boolean;
  /** How long the receiver wants to be left alone, or 0. */
  readonly waitMs: number;
}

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
  async post({ url, secret, format }: Webhook, post: Post, signal?: AbortSignal): Promise<Attempt> {
    const { messageId, type } = post;
    const body = JSON.stringify(post.body);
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
      for (const [name, value] of Object.entries(FORMATS[format].query ?? {}))
        target.searchParams.set(name, value);
      if (!this.config.webhookAllowPrivate && namesPrivateAddress(target)) throw new PrivateAddress();
      const [client, agent] =
        target.protocol === 'https:' ? [https, this.agents.https] : [http, this.agents.http];
      return client.request(target, { method: 'POST', headers, agent, signal }).end(body);
    }).catch((error: Error) => failure(error, false));

    const record = { id, messageId, type, attemptedAt, durationMs: Math.round(performance.now() - began) };
    if ('error' in answer)
      return {
        record: { ...record, status: null, error: answer.error, reason: null },
        reached: answer.reached,
        waitMs: 0,
      };
    const waitMs = Math.max(
      retryAfterMs(answer, this.clock.now()),
      FORMATS[format].pauseAfter?.(answer) ?? 0,
    );
    return {
      record: { ...record, status: answer.status, error: null, reason: reasonOf(answer) },
      reached: true,
      waitMs: Math.min(waitMs, DAY),
    };
  }
}

/** `Retry-After` is in seconds, or a date. A 429 that names no time still asks for a rest. */
function retryAfterMs(answer: ReceiverAnswer, now: Date): number {
  if (isAccepted(answer)) return 0;
  const text = answer.headers['retry-after'] ?? '';
  const asked = /^[\d.]+$/.test(text) ? Number(text) * SECOND : Date.parse(text) - now.getTime();
  if (asked > 0) return asked;
  return answer.status === 429 ? SECOND : 0;
}

/** A status counts even if the body behind it never ends. */
function answerTo(send: () => ClientRequest): Promise<ReceiverAnswer | NoAnswer> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise<ReceiverAnswer | NoAnswer>((resolve) => {
    const request = send();
    let reached = false;
    let head: Omit<ReceiverAnswer, 'body'> | undefined;
    const chunks: Buffer[] = [];
    const end = (otherwise: NoAnswer): void =>
      resolve(head ? { ...head, body: Buffer.concat(chunks).toString() } : otherwise);

    timer = setTimeout(() => {
      end({ error: TOO_SLOW, reached });
      request.destroy();
    }, TIME_LIMIT);
    request.on('finish', () => {
      reached = true;
      timer?.refresh();
    });
    request.on('error', (error) => end(failure(error, reached)));
    request.on('close', () => end(failure({ code: 'ECONNRESET' }, reached)));
    request.on('response', (response) => {
      const isPublic = isPublicAddress(response.socket.remoteAddress ?? '');
      head = { status: response.statusCode ?? 0, headers: response.headers, isPublic };
      let bytes = 0;
      response.on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > MOST_BODY_BYTES) request.destroy();
        else chunks.push(chunk);
      });
    });
  }).finally(() => clearTimeout(timer));
}

/** An error's own message may tell what a private name resolves to, so only its code is passed on. */
function failure(cause: Partial<NodeJS.ErrnoException>, reached: boolean): NoAnswer {
  const error =
    cause instanceof PrivateAddress ? PRIVATE : `The request failed${cause.code ? `: ${cause.code}` : ''}.`;
  return { error, reached };
}
