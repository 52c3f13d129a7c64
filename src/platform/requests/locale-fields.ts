import { ApiQuery } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { IANAZone } from 'luxon';
import { LANGUAGES, phrase, type Language } from '../../words/index.js';
import { CustomField, Dto } from './fields.js';
import { readDto } from './read-dto.js';

const TAG = /^([A-Za-z]{2,3})(?:[-_][A-Za-z0-9]{1,8}){0,5}$/;
const QUERY = "The language of what is written for people, such as a turn's `text`. The default is `en`.";

/** Reads a tag such as `es-MX` as `es`. Undefined for a language that the catalogue lacks. */
export function readLanguage(tag: unknown): Language | undefined {
  const code = typeof tag === 'string' ? TAG.exec(tag)?.[1].toLowerCase() : undefined;
  return LANGUAGES.find((language) => language === code);
}

/** The spec does not list the languages, so that a new one changes no client. */
export function LanguageField(description = QUERY): PropertyDecorator {
  const choices = LANGUAGES.map((code) => `"${code}"`);
  return CustomField(description, {
    optional: true,
    // Swagger UI would send a query's example with every request.
    example: description === QUERY ? undefined : 'en',
    schema: { type: 'string', pattern: TAG.source },
    expected: phrase('expected-choice', { choices: choices.join(', ') }),
    accepts: (tag) => readLanguage(tag) !== undefined,
    canonical: readLanguage,
  });
}

export function TimeZoneField(description: string): PropertyDecorator {
  return CustomField(description, {
    optional: true,
    example: 'Europe/London',
    schema: { type: 'string', maxLength: 64 },
    expected: phrase('expected-time-zone'),
    // An offset such as +01:00 is no zone, though some versions of Node take it for one.
    accepts: (name) =>
      typeof name === 'string' && /^[a-z][\w/+-]{0,63}$/i.test(name) && IANAZone.isValidZone(name),
  });
}

/** Every route takes this parameter, for its refusals. */
@Dto()
export class LanguageQuery {
  @LanguageField() language?: Language;
}

/** For a route that reads no other parameter. `Accept-Language` is never read, so a client's answers do not change by themselves. */
export function askedLanguage({ url, query }: FastifyRequest): Language | undefined {
  if (!url.includes('?')) return undefined;
  return readDto(LanguageQuery, { language: (query as LanguageQuery).language }).language;
}

/** Shows the parameter in the spec, for a route that has no DTO with it. */
export function ApiLanguage(): MethodDecorator {
  return ApiQuery({ name: 'language', description: QUERY, required: false, schema: { type: 'string' } });
}

/** The other parameters of a query, once its `language` has been checked. */
export function withoutLanguage({ language, ...others }: Record<string, unknown>): Record<string, unknown> {
  if (language !== undefined) readDto(LanguageQuery, { language });
  return others;
}
