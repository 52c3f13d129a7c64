// boardgame.io serving the same game, on PostgreSQL if DATABASE_URL is set and otherwise in memory.
import { PostgresStore } from 'bgio-postgres';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { BUILT_IN_BOARDS } from '../../dist/engine/index.js';

const { size, jumps } = BUILT_IN_BOARDS.get('milton-bradley');
const ends = new Map(jumps.map(({ from, to }) => [from, to]));

const game = {
  name: 'ladders',
  // Undo would store a second copy of the state with every move.
  disableUndo: true,
  setup: () => ({ cells: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, playerID, random }) {
      const landed = G.cells[playerID] + random.D6();
      if (landed <= size) G.cells[playerID] = ends.get(landed) ?? landed;
    },
  },
  endIf: ({ G }) => (G.cells.includes(size) ? { winner: G.cells.indexOf(size) } : undefined),
};

const { DATABASE_URL, PORT } = process.env;
const db = DATABASE_URL && new PostgresStore(DATABASE_URL, { logging: false, pool: { max: 10 } });
await Server({ games: [game], db, origins: false }).run({ port: { host: '127.0.0.1', port: Number(PORT) } });
