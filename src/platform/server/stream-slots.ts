import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { finished, type Readable } from 'node:stream';
import { phrase } from '../../words/index.js';
import { Problem } from '../problems/problem.js';

const MOST_STREAMS = 10_000;

/** Counts the answers that this instance holds open: event streams, and requests that wait on a feed. */
@Injectable()
export class StreamSlots {
  private taken = 0;

  /** Throws if there is none. Gives the function that frees it, to be called once. */
  take(): () => void {
    if (this.taken >= MOST_STREAMS) throw Problem.unavailable(phrase('too-many-streams'));
    this.taken++;
    return () => void this.taken--;
  }
}

/** The last one keeps nginx from holding events back. */
const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store',
  'x-accel-buffering': 'no',
};

/** Answers with server-sent events. With none left to send it answers 204, which stops a browser from reconnecting. */
export function sendEvents(reply: FastifyReply, events: Readable | undefined): void {
  if (!events) return void reply.status(204).send();
  // Also called if the reader has gone already, and after the answer to a HEAD.
  finished(reply.raw, () => events.destroy());
  reply.headers(STREAM_HEADERS).send(events);
}
