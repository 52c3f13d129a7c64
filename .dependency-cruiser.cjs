const { readdirSync } = process.getBuiltinModule('node:fs');

const PURE = 'words|engine|analysis|drawing|importing|record';

/** Files in `folder` may import from it and from `words`, and otherwise only what `allowed` matches. */
const only = (folder, allowed) => ({
  name: `imports-of-${folder}`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { pathNot: [`^src/${folder}/`, '^src/words/', ...allowed] },
});

const packages = (names) => `node_modules/(${names})/`;
const anyPackage = '^(?!src/)';
const feature = (folder, ...others) =>
  only(folder, [anyPackage, `^src/(${[PURE, 'platform', 'access', ...others].join('|')})/`]);

const folders = (path) =>
  readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
const CHANNELS = folders('src/channels').map((name) => `channels/${name}`);
const MODULES = [
  ...folders('src').filter((name) => !/^(channels|cli|generated|library|web)$/.test(name)),
  ...CHANNELS,
];

/**
 * From outside, a module is its `index.ts`; the platform has a second one for repositories. The commands
 * and the worker threads go round it, since they must start without loading Nest. The play
 * screen takes `seed-chain.ts` alone, since the record's face would bring the verifier into its script.
 */
const oneFace = (module) => ({
  name: `face-of-${module}`,
  severity: 'error',
  from: { path: '^src/', pathNot: [`^src/${module}/`, '^src/(cli/|worker\\.ts$)'] },
  to: {
    path: `^src/${module}/`,
    pathNot: [
      `^src/${module}/index\\.ts$`,
      '^src/platform/database/index\\.ts$',
      '^src/record/seed-chain\\.ts$',
    ],
  },
});

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: { pathNot: 'generated' }, to: { circular: true } },

    only('words', [packages('@fluent/bundle')]),
    only('engine', []),
    only('analysis', ['^src/engine/']),
    only('drawing', ['^src/engine/']),
    only('importing', [
      '^src/engine/',
      '^(node:)?module$',
      packages('@e965/xlsx|@exodus/bytes|@remix-run/multipart-parser|csv-parse|fflate|json5|yaml'),
    ]),
    only('record', ['^src/engine/', '^(node:)?crypto$', packages('canonicalize|valibot')]),
    only('library', ['^src/(engine|analysis|record)/', packages('valibot')]),
    only('web', [anyPackage, `^src/(${PURE})/`]),
    only('platform', [anyPackage, '^src/generated/']),

    feature('access'),
    feature('site'),
    feature('players'),
    feature('boards'),
    feature('games', 'boards', 'players'),
    feature('races', 'boards', 'games', 'players'),
    feature('accounts', 'boards', 'games', 'players', 'races', 'talk'),
    feature('moderation', 'accounts', 'games', 'races'),
    feature('notifications', 'games'),
    ...CHANNELS.map((channel) => feature(channel, 'games', 'players', 'notifications', 'races', 'talk')),
    feature('live', 'games'),
    feature('talk', 'games'),

    ...MODULES.map(oneFace),
    {
      name: 'prisma-only-in-repositories',
      severity: 'error',
      from: {
        path: '^src/',
        pathNot: ['^src/(platform|generated|cli)/', '^src/server\\.ts$', '\\.repository\\.ts$', '/storage/'],
      },
      to: { path: ['^src/platform/database/', packages('@prisma|pg')] },
    },
    {
      name: 'controllers-call-services',
      severity: 'error',
      from: { path: '\\.controller\\.ts$' },
      to: { path: ['\\.repository\\.ts$', '/storage/'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules|generated' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
