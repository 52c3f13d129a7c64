import { StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { unlessCached } from '../../platform/index.js';
import type { Picture } from './pictures.service.js';

export const MEDIA_TYPES = { svg: 'image/svg+xml', png: 'image/png', txt: 'text/plain' } as const;

/** Nothing, when the answer is a 304. */
export type PictureReply = StreamableFile | undefined;

/** With no `cacheControl`, a client asks again each time, and is told if its copy still holds. */
export function pictureReply(reply: FastifyReply, picture: Picture, cacheControl?: string): PictureReply {
  const { format, bytes, digest } = picture;
  const changed = unlessCached(reply, digest) !== undefined;
  if (cacheControl) reply.header('cache-control', cacheControl);
  const type = MEDIA_TYPES[format] + (format === 'png' ? '' : '; charset=utf-8');
  return changed ? new StreamableFile(bytes, { type }) : undefined;
}
