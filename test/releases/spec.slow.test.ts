import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from '../support/databases.js';
import { node } from '../support/program.js';

/** Compares an edited copy of the spec with the released ones, as `npm run check:spec` does. */
function compare(edit) {
  const spec = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));
  edit(spec.components.schemas, spec.paths);
  const file = join(scratchFolder(), 'openapi.json');
  writeFileSync(file, JSON.stringify(spec));
  return node([resolve('scripts/check-spec.js'), 'compatible', file]);
}

test('each change that would break a client fails the check', async () => {
  const { code, stdout } = await compare(({ Game, CreateGame, Overshoot, SeatInput }, paths) => {
    delete paths['/games/{id}/abort'];
    paths['/games'].post.operationId = 'makeGame';
    delete Game.properties.commitment;
    Game.properties.nextTurn.type = 'string';
    Game.properties.createdAt.nullable = true;
    CreateGame.required.push('name');
    CreateGame.properties.seats.maxItems--;
    Overshoot.enum.pop();
    SeatInput.properties.name.maxLength--;
  });
  for (const change of [
    /abort.*\(path-removed\)/,
    /makeGame.*\(operation-id-changed\)/,
    /commitment.*\(property-removed\)/,
    /nextTurn.*\(schema-type-changed\)/,
    /createdAt.*\(schema-type-changed\)/,
    /name.*\(required-properties-added\)/,
    /seats.*\(schema-constraint-changed\)/,
    /name.*\(schema-constraint-changed\)/,
    /overshoot.*\(enum-values-removed\)/,
  ])
    expect(stdout).toMatch(change);
  expect(code).toBe(1);
});

test('new routes, fields and values of enums pass it', async () => {
  const result = await compare(({ Game, GameStatus, CreateGame }, paths) => {
    paths['/tournaments'] = { get: { ...paths['/games'].get, operationId: 'listTournaments' } };
    Game.properties.theme = CreateGame.properties.theme = { type: 'string' };
    GameStatus.enum.push('paused');
  });
  expect(result).toMatchObject({ code: 0 });
});
