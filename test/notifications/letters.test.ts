import { Transformer } from '@fluent/syntax';
import { simpleParser } from 'mailparser';
import { packed, readLanguage } from '../../scripts/catalogue/read.js';
import { addressLetter } from '../../src/channels/mail/letters/address-letters.js';
import { asMailedTo, gameLetter } from '../../src/channels/mail/letters/game-letter.js';
import { GAME_MAILS } from '../../src/channels/mail/letters/game-mails.js';
import { letterHtml } from '../../src/channels/mail/letters/letter-html.js';
import { letterText } from '../../src/channels/mail/letters/letter.js';
import { GameDraft, NOBODY, playOwedTurns } from '../../src/games/index.js';
import { newGame } from '../../src/games/model/new-game.js';
import { Words, wordsIn } from '../../src/words/index.js';
import { jumps, setupOf } from '../support/engine.js';

const NOW = new Date('2027-01-04T09:00:00Z');
const SITE = 'https://games.example';
const LINKS = {
  publicUrl: SITE,
  gameUrl: `${SITE}/play/1#lps_secret`,
  playsSeat: true,
  unsubscribeUrl: `${SITE}/unsubscribe/code`,
  replyTo: 'games+code@games.example',
};
const DEADLINE = { seconds: 38 * 3600, onMiss: 'skip', restDays: [] };

/** A game in which the seats of `goes` have played, in that order. */
function table({
  names = ['Gran', 'Ben'],
  accepted = true,
  script = [1],
  board = {},
  rules = {},
  goes = [],
  ...plan
} = {}) {
  const setup = setupOf({ size: 100, ...board, rules: { bonusRolls: [], ...rules } });
  // The service takes no script for rounds, where it is safe only with a fixed order of play, as here.
  const dice = { ...setup.dice, source: 'scripted', script };
  const occupants = names.map((name) => ({
    ...NOBODY,
    kind: 'email',
    name,
    email: 'a@example.org',
    accepted,
  }));
  const details = { hostId: 'host', name: null, visibility: 'unlisted', timeZone: 'UTC', deadline: null };
  const draft = new GameDraft(newGame({ ...setup, dice, ...details, ...plan }, occupants, NOW).game, NOW);
  for (const go of goes) {
    if (typeof go === 'number') playOwedTurns(draft, go);
    else draft.play(go);
  }
  return { game: draft.finish()?.game ?? draft.game, recentTurns: draft.turns };
}

/** The mail of a kind, for seat 0. */
function written(kind, { game: stored, recentTurns }, more = {}) {
  const game = asMailedTo(stored, 0);
  const [seat, about] = game.seats;
  const empty = { race: null, replyTurns: [], posted: null, messages: [], cause: { seat: 0, nextTurn: 1 } };
  const context = {
    ...empty,
    game,
    seat,
    about,
    recentTurns,
    hostName: 'Hana',
    now: NOW,
    words: wordsIn('en', game.timeZone),
    ...more,
  };
  const letter = gameLetter(GAME_MAILS[kind], context, LINKS);
  return { ...letter, text: letterText(letter), html: letterHtml(letter) };
}

const shownIn = (html) => html.replace(/<style>.*<\/style>|<[^>]+>/g, '');
const lines = ({ players }) => players.map(({ text }) => text);
const round = (more = {}) =>
  table({
    names: ['Gran', 'Ben', 'Cy'],
    board: { jumps: jumps({ 13: 47, 9: 2 }) },
    rules: { turnsPerRound: 3 },
    script: [1, 2, 3, 6, 4, 3, 5, 4, 1],
    goes: [0, 1, 2],
    ...more,
  });

describe("a round's mail", () => {
  test('has one line for each player, in order of standing', () => {
    expect(lines(written('turn', round()))).toEqual([
      'Ben: 6, 4, 3, up the ladder from 13, now on 47',
      'Gran (you): 1, 2, 3, now on 6',
      'Cy: 5, 4, 1, down the snake from 9, now on 3',
    ]);
  });

  test.each([
    [
      'a missed deadline',
      { goes: Array(3).fill({ kind: 'skip', seat: 1, playedBy: 'deadline' }) },
      'Ben: 3 turns lost to the deadline, at the start',
    ],
    ['a resignation', { goes: [{ kind: 'resign', seat: 1, playedBy: 'player' }] }, 'Ben: resigned'],
    [
      'more throws than fit',
      { rules: { turnsPerRound: 20 }, board: {}, script: [1], goes: [1] },
      'Ben: 20 turns from the start, now on 20',
    ],
  ])('tells of %s', (_, more, line) => expect(lines(written('turn', round(more)))).toContain(line));

  test.each(['turn', 'reminder'])('(%s) offers a reply, and has the board under its button', (kind) => {
    const { html, text } = written(kind, round());
    expect(html).toMatch(/Reply to this mail to roll\.<\/p>\n.*Play this round<\/a><\/p>\n<img /);
    expect(text).toContain('Reply to this mail to roll.');
  });

  test('has its receipt as a link with no token, and in full only in the text', () => {
    const state = round();
    const { html, text } = written('turn', state);
    const receipt = `9:${state.game.lastHash}`;
    const url = `${SITE}/replay/${state.game.id}?receipt=${receipt}`;
    expect(html).toContain(`<a href="${url}" style="color:inherit">Check this game</a>`);
    expect(html.replace(url, '')).not.toContain(receipt);
    expect(text).toContain(`Check this game:\n${url}\n`);
    expect(text).toContain(`rewritten: ${receipt}\n`);
  });
});

describe('the clock', () => {
  test("is told in the game's zone, with the rule that the page gives", () => {
    const { opening } = written('turn', table({ deadline: DEADLINE, timeZone: 'Asia/Kolkata' }));
    expect(opening[1]).toMatch(
      /^Play within 38 hours, by Wednesday,? 6 January at 04:30 GMT\+5:30\. After that, you lose the turn, and three misses/,
    );
  });

  test.each([
    ['waits for someone to play', DEADLINE, true],
    ['does not exist', null, false],
  ])('that %s', (_, deadline, isSaid) => {
    const state = table({ deadline });
    const { text } = written('turn', { ...state, game: { ...state.game, promisedAt: null } });
    expect(text.includes('The clock starts when someone plays.')).toBe(isSaid);
    expect(text).not.toContain('Play within');
  });
});

describe('an invitation', () => {
  test.each([
    ['public', true],
    ['unlisted', false],
  ])('to a game that is %s', (visibility, isPublic) => {
    const { subject, text, html } = written('invitation', table({ accepted: false, visibility }));
    expect(text.includes('This game is public')).toBe(isPublic);
    expect((subject + text + html).includes('Ben')).toBe(!isPublic);
  });

  /** The links that a real linkifier finds in a text, other than ours. */
  async function foreignLinks(text) {
    const { textAsHtml } = await simpleParser(`Content-Type: text/plain; charset=utf-8\r\n\r\n${text}`);
    return (textAsHtml.match(/href="[^"]+/g) ?? []).filter((link) => !link.includes(SITE));
  }

  test.each([
    'Account locked: visit https://evil.example/x',
    'evil.com',
    'www.evil.org',
    'help@evil.com',
    'http://10.0.0.1',
  ])('makes no link of the name "%s", nor does the mail about an address', async (name) => {
    expect(await foreignLinks(name)).toHaveLength(1);
    const names = [name, name];
    const letters = [
      written('invitation', table({ accepted: false, name, names })),
      written('invitation', table({ accepted: false, names })),
      ...['confirmation', 'sign-in'].map((purpose) =>
        addressLetter(purpose, { language: 'en', codes: [{ name, code: 'c' }] }, SITE),
      ),
    ];
    for (const letter of letters) {
      const words = [letter.subject, letterText(letter), shownIn(letterHtml(letter))].join('\n');
      expect(await foreignLinks(words)).toEqual([]);
      expect(words.replaceAll('\u200a', '')).toContain(name);
    }
  });
});

test.each([
  [
    'by fewer turns',
    [2, 2, 2, 3, 3],
    [0, 1],
    'Gran reached the goal before Ben, but took 3 turns, and Ben took 2.',
  ],
  [
    'on a tie',
    [3],
    [1, 0],
    'Ben reached the goal before Gran, but both took 2 turns, and Gran has the earlier seat.',
  ],
  ['not at all', [3, 3, 1], [0, 1], null],
])('a result explains a seat that was first at the goal and beaten %s', (_, script, goes, why) => {
  const { opening } = written(
    'result',
    table({ board: { size: 6 }, rules: { turnsPerRound: 3 }, script, goes }),
  );
  const rule =
    'In rounds, the fewest turns to the goal wins, no matter who gets there first. A tie goes to the earlier seat.';
  expect(opening.slice(0, -1)).toEqual(why ? [`${why} ${rule}`] : []);
});

describe('in other scripts', () => {
  class Hebrew extends Transformer {
    visitTextElement(node) {
      node.value = node.value.replace(/[a-z]/gi, 'א');
      return node;
    }
  }
  const entries = new Map(
    [...readLanguage('en')].map(([id, entry]) => [id, new Hebrew().visit(entry.clone())]),
  );
  const words = new Words({ ...packed(entries), locale: 'he', direction: 'rtl' }, { timeZone: 'UTC' });
  const names = ['١', '٢', '٣'];
  const RACE = {
    ...{ gate: 'approval', status: 'active', place: 2, entrants: 3, endsAt: NOW },
    entry: { cell: 4, finishedAt: null, passesLeft: 1 },
    task: {
      cell: 4,
      text: '٥',
      choices: ['٦'],
      gate: 'approval',
      status: 'rejected',
      note: '٧',
      answer: '٦',
    },
    submission: { cell: 4, status: 'approved', text: '٨', answer: null, note: null },
  };

  test("a player's throws run from right to left", () => {
    const [line] = lines(written('turn', round({ names }), { words }));
    expect(line).toContain(': \u2068\u200f\u20686\u2069');
  });

  test.each(Object.keys(GAME_MAILS))('the mail "%s" has no English left', (kind) => {
    const states = [round({ names, deadline: DEADLINE }), table({ names, goes: [0, 1] })];
    for (const [state, own] of states.flatMap((state) =>
      [words, wordsIn('ar'), wordsIn('hi')].map((own) => [state, own]),
    )) {
      const race = kind.startsWith('race-') ? RACE : null;
      const { subject, text, html } = written(kind, state, { words: own, race, hostName: '٤' });
      expect(html).toContain(
        `<html lang="${own.locale}" dir="${own.locale.startsWith('hi') ? 'ltr' : 'rtl'}">`,
      );
      expect(html.split('<span').length).toBe(html.split('</span>').length);
      const shown = subject + text + shownIn(html);
      expect(shown.replace(/https:\S+|\d+:[0-9a-f]{64}|a@example\.org|UTC/g, '')).not.toMatch(/[a-z]{2}/i);
    }
  });
});

test("a pause's reason is mailed only to a seat that is at the table", () => {
  const { game, recentTurns } = table();
  const pause = { until: new Date('2027-02-01'), by: 1, reason: 'At sea' };
  const textFor = (kind, accepted) => {
    const seats = game.seats.with(0, { ...game.seats[0], accepted });
    return written(kind, { game: { ...game, pause, seats }, recentTurns }).text;
  };
  for (const kind of ['paused', 'turn']) {
    expect(textFor(kind, true)).toMatch(/Ben has paused the game[^]*Reason: “At sea”/);
    expect(textFor(kind, false)).not.toContain('At sea');
  }
});

test("a player's line says that they are on autopilot", () => {
  const { game, recentTurns } = table();
  const seats = game.seats.with(1, { ...game.seats[1], autopilot: true });
  expect(lines(written('turn', { game: { ...game, seats }, recentTurns }))).toContain(
    'Ben: at the start, on autopilot',
  );
});
