const PURE = 'engine|analysis|drawing|importing|record';

/** Files in `folder` may import from it, and otherwise only what `allowed` matches. */
const only = (folder, allowed) => ({
  name: `imports-of-${folder}`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { pathNot: [`^src/${folder}/`, ...allowed] },
});

const packages = (names) => `node_modules/(${names})/`;
const anyPackage = '^(?!src/)';
const feature = (folder, ...others) =>
  only(folder, [anyPackage, `^src/(${[PURE, 'platform', ...others].join('|')})/`]);

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: { pathNot: 'generated' }, to: { circular: true } },

    only('engine', []),
    only('analysis', ['^src/engine/']),
    only('drawing', ['^src/engine/']),
    only('importing', ['^src/engine/', packages('csv-parse|json5|yaml')]),
    only('record', ['^src/engine/', '^(node:)?crypto$', packages('canonicalize|valibot')]),
    only('library', ['^src/(engine|analysis|record)/']),
    only('web', [anyPackage, `^src/(${PURE})/`]),
    only('platform', [anyPackage, '^src/generated/']),

    feature('players'),
    feature('boards'),
    feature('games', 'boards', 'players'),
    feature('accounts', 'games', 'players'),
    feature('notifications', 'games', 'players'),
    feature('live', 'games'),

    {
      name: 'prisma-only-in-repositories',
      severity: 'error',
      from: { path: '^src/', pathNot: ['^src/(platform|generated)/', '\\.repository\\.ts$', '/storage/'] },
      to: { path: ['^src/platform/database/database\\.ts$', packages('@prisma|pg')] },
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
