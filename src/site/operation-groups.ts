import type { OpenAPIObject } from '@nestjs/swagger';

export const START_HERE = 'Start here';

/** The operations of a first game, in the order of use. Each is in its own group too. */
const WALK = [
  'createPlayer',
  'createBoard',
  'createGame',
  'playTurn',
  'getGame',
  'listTurns',
  'replayGame',
  'auditGame',
];

interface Group {
  readonly name: string;
  readonly description: string;
  /** The paths that belong here, whatever their controller's tag. */
  readonly paths?: RegExp;
}

const FIRST: readonly Group[] = [
  { name: START_HERE, description: 'A whole game in eight steps.' },
  { name: 'games', description: 'Making a game, finding one, pausing it and ending it.' },
  { name: 'turns', description: 'Playing, and the log of what was played.' },
  { name: 'seats', description: 'Who sits at a game.' },
  { name: 'history', description: 'Replaying, auditing and exporting a game, and its odds.' },
  { name: 'boards', description: 'Making, checking and studying boards.' },
  { name: 'pictures', description: 'Drawing a board or a game.', paths: /\/image\.\w+$/ },
  { name: 'players', description: 'Your account, your devices and your games.' },
  { name: 'talk', description: 'What is said at the table.', paths: /\/messages\b/ },
  { name: 'webhooks', description: 'Being told what happens at your games.' },
  { name: 'races', description: 'Many entrants on one board, each at their own pace.' },
];
const LAST: readonly Group[] = [
  {
    name: 'mail',
    description: 'What the links in a mail call.',
    paths: /^\/players\/(confirm|sign-in)$/,
  },
  { name: 'operations', description: 'For whoever runs the server.', paths: /^\/mail\/inbound$/ },
];

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']>;

/** Orders the groups, and numbers the walk. A controller's tag that is not listed here goes before the last ones. */
export function groupOperations(document: OpenAPIObject): void {
  const listed = [...FIRST, ...LAST];
  const used = new Set<string>();
  for (const [path, methods] of Object.entries(document.paths)) {
    const group = listed.find(({ paths }) => paths?.test(path));
    for (const operation of Object.values(methods) as Operation[]) {
      const tags = group ? [group.name] : (operation.tags ?? []);
      const step = WALK.indexOf(operation.operationId ?? '') + 1;
      // Generators that read only the first tag then file an operation under its job.
      operation.tags = step > 0 ? [...tags, START_HERE] : tags;
      if (step > 0) Object.assign(operation, { 'x-step': step });
      for (const tag of operation.tags) used.add(tag);
    }
  }
  const others = [...used]
    .filter((tag) => !listed.some(({ name }) => name === tag))
    .map((name) => ({ name, description: `About ${name}.` }));
  document.tags = [...FIRST, ...others, ...LAST]
    .filter(({ name }) => used.has(name))
    .map(({ name, description }) => ({ name, description }));
}
