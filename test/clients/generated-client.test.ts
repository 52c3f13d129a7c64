import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from '../support/databases.js';
import { node } from '../support/program.js';
import { useService } from '../support/service.js';

jest.setTimeout(180_000);
const service = useService();

test("the manual's example, on types generated from the spec, compiles and plays a whole game", async () => {
  const cwd = scratchFolder();
  const [, example] = /```ts\n\/\/ play\.ts\n(.*?)```/s.exec(readFileSync('docs/clients.md', 'utf8'));
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  writeFileSync(join(cwd, 'play.ts'), example);
  writeFileSync(join(cwd, 'wrong.ts'), example.replace('{ seats }', '{ seats: 2 }'));
  const run = (line) => node(line.split(' '), { cwd });

  const generated = await run(
    `node_modules/openapi-typescript/bin/cli.js ${service.url()}/openapi.json -o api.d.ts`,
  );
  expect(generated).toMatchObject({ code: 0 });
  const compiled = await run(
    'node_modules/typescript/bin/tsc --strict --skipLibCheck --module nodenext --types node play.ts wrong.ts',
  );
  // The one error shows that the types are real.
  expect(compiled.stdout).toMatch(/^wrong\.ts\S+ error TS2322: Type 'number' is not assignable[^\n]+\n$/);

  const { code, stdout, stderr } = await run(`play.js ${service.url()}`);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const lines = stdout.trim().split('\n');
  const [, winner, id] = /^Seat (\d) won game (\S+)$/.exec(lines.pop());
  expect(await service.read(`/games/${id}`)).toMatchObject({
    status: 'finished',
    winnerSeat: Number(winner),
    nextTurn: lines.length + 1,
  });
});
