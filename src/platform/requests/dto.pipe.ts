import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { isDto, shapeOf } from './dto-shapes.js';
import { parseJsonBody } from './json-body.js';
import { withoutLanguage } from './locale-fields.js';
import { readDto } from './read-dto.js';

/**
 * Builds each `@Body()` and `@Query()` DTO. Bodies arrive as bytes and are parsed only here, after the
 * guards, so that a bad token is always the first refusal. A body typed as `Buffer` is left as it is.
 */
export class DtoPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (!isDto(metatype)) return value;
    if (type === 'body') return readDto(metatype, parseJsonBody(value as Buffer | undefined));
    if (type !== 'query') return value;

    const { fields } = shapeOf(metatype);
    const query = value as Record<string, unknown>;
    const typed = Object.entries(fields.has('language') ? query : withoutLanguage(query)).map(
      ([name, text]: [string, unknown]): [string, unknown] => [
        name,
        typeof text === 'string' ? (fields.get(name)?.fromQuery?.(text) ?? text) : text,
      ],
    );
    return readDto(metatype, Object.fromEntries(typed));
  }
}
