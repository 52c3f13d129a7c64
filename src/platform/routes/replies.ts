import type { FastifyReply } from 'fastify';
import { hash } from 'node:crypto';

/** Points the answer to what was stored. */
export function located<Body extends { id: string }>(
  reply: FastifyReply,
  collection: string,
  body: Body,
): Body {
  reply.header('location', `${collection}/${body.id}`);
  return body;
}

/** Gives the body with an ETag of its content, or nothing and a 304 when the client has it already. */
export function unlessCached<Body>(reply: FastifyReply, body: Body): Body | undefined {
  const etag = `"${hash('sha256', JSON.stringify(body), 'base64url').slice(0, 27)}"`;
  reply.headers({ etag, 'cache-control': 'private, no-cache' });
  const cached = reply.request.headers['if-none-match']
    ?.split(',')
    .map((tag) => tag.trim().replace(/^W\//, ''));
  if (!cached?.includes(etag) && !cached?.includes('*')) return body;
  reply.status(304);
  return undefined;
}
