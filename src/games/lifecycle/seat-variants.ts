import { namedSchema } from '../../platform/index.js';

/* The spec's side of `seatKindOf`: which fields go together in a seat of a new game. A test holds the two to each other. */

const TEXT = { type: 'string' };
const FIELDS = {
  name: TEXT,
  playerId: { type: 'string', format: 'uuid' },
  email: { type: 'string', format: 'email' },
  open: { type: 'boolean' },
  bot: { type: 'boolean' },
  kind: TEXT,
};
type Field = keyof typeof FIELDS;

const has = (field: Field, schema: object = FIELDS[field]): object => ({
  required: [field],
  properties: { [field]: schema },
});
const is = (field: Field, value: unknown): object => has(field, { enum: [value] });
const [NAME, PLAYER, EMAIL] = [has('name'), has('playerId'), has('email')];
const [OPEN, BOT, BOT_BY_KIND] = [is('open', true), is('bot', true), is('kind', 'bot')];

function variant(name: string, description: string, required: Field[], without: object[]): object {
  const properties = Object.fromEntries(required.map((field) => [field, FIELDS[field]]));
  return namedSchema(`${name}SeatInput`, {
    type: 'object',
    description,
    required,
    properties,
    not: { anyOf: without },
  });
}

export const SEAT_VARIANTS = [
  variant(
    'Guest',
    'A guest, whom the host plays or hands a link to.',
    ['name'],
    [PLAYER, EMAIL, OPEN, BOT, BOT_BY_KIND],
  ),
  variant('Player', 'A player of this server.', ['playerId'], [EMAIL, OPEN, BOT, BOT_BY_KIND]),
  variant('Email', 'Someone who is invited by mail.', ['name', 'email'], [PLAYER, OPEN, BOT, BOT_BY_KIND]),
  variant(
    'Open',
    'A seat for the first player who joins.',
    ['open'],
    [is('open', false), NAME, PLAYER, EMAIL, BOT],
  ),
  variant('Bot', 'A seat that the server plays.', ['name', 'bot'], [is('bot', false), PLAYER, EMAIL, OPEN]),
  variant(
    'Copied',
    'An open seat or a bot, as it was read from a game.',
    ['kind'],
    [PLAYER, EMAIL, OPEN, BOT, { ...NAME, not: BOT_BY_KIND }],
  ),
];
