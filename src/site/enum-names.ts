import { getSchemaPath, type OpenAPIObject } from '@nestjs/swagger';

type Node = Record<string, unknown>;

/** Each name, with one field that has its values. An enum that is not here is named after the first field that has it. */
const NAMES = {
  BoardChains: 'Board.chains',
  BoardEdges: 'Board.edges',
  BonusEnding: 'Rules.onBonusLimit',
  Difficulty: 'BoardRecipe.difficulty',
  EndReason: 'Game.endReason',
  EventType: 'Webhook.events',
  GameStatus: 'Game.status',
  MailStatus: 'Seat.mailStatus',
  OnMiss: 'Deadline.onMiss',
  Overshoot: 'Rules.overshoot',
  PictureStyle: 'style',
  PlayedBy: 'Turn.playedBy',
  PlayUntil: 'Rules.playUntil',
  Visibility: 'Game.visibility',
  WebhookFormat: 'Webhook.format',
  Weekday: 'Deadline.restDays',
};

interface Use {
  /** `Schema.field`, or the name of a parameter. */
  readonly place: string;
  readonly schema: Node;
  readonly values: readonly unknown[];
}

/**
 * Moves each set of choices into a schema of its own, so that a generated client has one named type for
 * it. The tag of a union's variant stays as it is, since tools tell the variants apart by it.
 */
export function nameEnums({ components, paths }: OpenAPIObject): void {
  const schemas = components?.schemas as Node;
  const uses = [
    ...Object.entries(schemas).flatMap(([name, schema]) => usesIn(schema, name)),
    ...usesIn(paths, ''),
  ];
  for (const key of new Set(uses.map(({ values }) => values.join()))) {
    const alike = uses.filter(({ values }) => values.join() === key);
    const name =
      Object.entries(NAMES).find(([, place]) => alike.some((use) => use.place === place))?.[0] ??
      alike[0].place.replace(/(?:^|\.)(.)/g, (_, letter: string) => letter.toUpperCase());
    if (name in schemas) throw new Error(`The enum of ${alike[0].place} needs a name: ${name} is taken.`);
    schemas[name] = { type: 'string', enum: alike[0].values };
    for (const { schema } of alike) referTo(name, schema);
  }
}

function usesIn(value: unknown, place: string): Use[] {
  if (typeof value !== 'object' || value === null) return [];
  const node = value as Node;
  if (Array.isArray(node.enum)) {
    const values = node.enum.filter((choice) => choice !== null);
    const isTag = values.length === 1 || /(Event|FeedItem)\.type$/.test(place);
    return node.type === 'string' && !isTag ? [{ place, schema: node, values }] : [];
  }
  return Object.entries(node).flatMap(([key, child]) =>
    key === 'properties'
      ? Object.entries(child as Node).flatMap(([field, schema]) => usesIn(schema, `${place}.${field}`))
      : usesIn(child, 'in' in node ? String(node.name) : place),
  );
}

/** In OpenAPI 3.0 nothing may stand beside a reference, and `nullable` counts only beside a `type`. */
function referTo(name: string, schema: Node): void {
  const reference = { $ref: getSchemaPath(name) };
  delete schema.enum;
  if (!schema.nullable) {
    delete schema.type;
    delete schema.nullable;
  }
  Object.assign(schema, Object.keys(schema).length > 0 ? { allOf: [reference] } : reference);
}
