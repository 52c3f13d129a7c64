import { stringify } from 'yaml';
import { validateBoard } from '../../src/engine/index.js';
import { lineOf } from '../../src/importing/index.js';
import { expectRefusal, read } from './reading.js';

describe('JSON, YAML and pasted literals', () => {
  test.each([
    ['maps', '{"snakes": {"17": 7}, "ladders": {"4": "14"}}'],
    ['pairs', '{"chutes": [[17, 7]], "LADDERS": [[4, 14.0]]}'],
    ['objects', '{"Snakes": [{"Head": 17, "Tail": 7}], "Ladders": [{"end": 14, "start": 4, "id": 1}]}'],
    ['top and bottom', '{"snakes": [{"top": 17, "bottom": 7}], "ladders": [{"top": 14, "bottom": 4}]}'],
    ['a ladder with its head up', '{"snakes": [[17, 7]], "ladders": [{"head": 14, "tail": 4}]}'],
    ['typed jumps', '{"jumps": [{"type": "Chute", "top": 17, "bottom": 7}, ["ladder", 4, 14]]}'],
    ['a level down', '{"game": {"board": {"snakePositions": {"17": {"to": 7}}, "ladder_map": {"4": 14}}}}'],
    ['lists within jumps', '{"jumps": {"snakes": [[17, 7]], "ladders": [[4, 14]]}}'],
    ['a bare map', '{"4": 14, "17": 7}'],
    ['bare pairs', '(4, 14), (17, 7)'],
    ['one object a line', '{"from": 4, "to": 14}\n{"from": 17, "to": 7}\n'],
    ['a loose name', 'moves = {4: 14, 17: 7}'],
    ['JSON5', "// ours\n{snakes: [[0x11, +7],], /* up */ 'ladders': [[4, 14]],}"],
    ['a fragment', '"snakes": {"17": 7},\n"ladders": {"4": 14},\n'],
    [
      'JavaScript',
      'const snakes = new Map([[17, 7]]);\nlet ladders = {4: 14};\nmodule.exports = {snakes, ladders};',
    ],
    ['TypeScript', 'export const SNAKES_AND_LADDERS: Record<number, number> = {4: 14, 17: 7} as const;'],
    ['Python', 'import random\n\nself.snakes: dict[int, int] = {17: 7}  # ouch\nladders = [(4, 14)]\n'],
    ['constructors', 'snakes = [Snake(head=17, tail=7)]\nladders = [Ladder(4, 14)]'],
    ['Java', 'int[][] snakes = {{17, 7}};\nint[][] ladders = {{4, 14}};'],
    ['YAML', '---\nsnakes:\n  17: 7 # ouch\nladders:\n- from: 4\n  to: 14\n'],
    ['YAML in braces', '{ name: Our board 🐍, snakes: [ { from: 17, to: 7 } ], ladders: { 4: 14 } }'],
    ['YAML with pairs as text', '%YAML 1.1\n---\nsnakes: {17:7}\nladders: [4:14]\n'],
    [
      'YAML with aliases',
      'snakes:\n  - &a {from: 17, to: 7}\nladders:\n  - <<: *a\n    from: 4\n    to: 14\n',
    ],
    ['YAML with no-break spaces', 'snakes:\n\u00A0\u00A017:\u00A07\nladders:\n  4: 14\n'],
    ['a code fence', '```json\n{"jumps": [[4, 14], [17, 7]]}\n```\n'],
  ])('reads %s', (_, file) => {
    expect(read(file)).toMatchObject({ jumps: '4>14 17>7', size: 100, warnings: [] });
  });

  test.each([
    ['JSON', '[[-1,-1,-1,-1],\n[-1,-1,2,-1],\n[-1,-1,-1,11],\n[-1,-1,9,-1]]'],
    ['Python', 'board = [[-1,-1,-1,-1],[-1,-1,2,-1],[-1,-1,-1,11],[-1,-1,9,-1]]'],
    ['CSV', 'Our board\n-1,-1,-1,-1\n-1,-1,2,-1\n-1,-1,-1,11\n-1,-1,9,-1\n'],
  ])('reads a serpentine matrix in %s', (_, file) => {
    expect(read(file)).toMatchObject({
      jumps: '3>9 5>11 11>2',
      size: 16,
      input: { columns: 4 },
      warnings: [],
    });
  });

  test.each([
    ['crocodiles', '{"snakes": [[17, 7]],\n"crocodiles": [[30, 25]]}', 'Line 2: "crocodiles" was not read.'],
    [
      'a mine among jumps',
      '[[17, 7],\n{"type": "mine", "from": 3, "to": 5}]',
      'Line 2: "mine" was not read.',
    ],
    [
      'colours of jumps',
      '{"snakes": [[17, 7]], "colors": {"snake": "red"}}',
      'Line 1: "colors" was not read.',
    ],
    ['a field of a jump', '[{"from": 17, "to": 7, "poison": 2}]', 'Line 1: "poison" was not read.'],
    [
      'dice of another program',
      '{"snakes": [[17, 7]], "dice": {"sides": 8}}',
      'Line 1: "dice.sides" was not read.',
    ],
    ['moves beside jumps', '{"snakes": [[17, 7]], "moves": [[1, 4]]}', 'Line 1: "moves" was not read.'],
    [
      'a name that only begins alike',
      '{"snakes": [[17, 7]], "snakeSizes": [3, 9]}',
      'Line 1: "snakeSizes" was not read.',
    ],
  ])('warns of %s', (_, file, warning) => {
    expect(read(file)).toMatchObject({ jumps: '17>7', warnings: [warning] });
  });

  test.each([
    ['a missing comma', '{"snakes": {\n"17": 7\n"30": 2}}', 3, '"," or "}"'],
    ['a cut file', '{"snakes": [[17, 7],\n[30, 2', 2, 'The file ends'],
    ['an open string', '{"snakes": [],\n"name": "Jungle}', 2, 'never closed'],
    ['a repeated list', '{"snakes": [[17, 7]],\n"snakes": [[30, 2]]}', 2, 'already given on line 1'],
    ['two boards', 'easy:\n  snakes: [[17, 7]]\nhard:\n  snakes: [[30, 2]]', 4, 'second board'],
    ['two documents', 'snakes: [[17, 7]]\n---\nsnakes: [[30, 2]]', 2, 'second YAML document'],
    ['bad YAML', 'snakes:\n  17: 7\n 30: 2', 3, 'not valid YAML'],
    ['a fraction', '{"snakes": {\n"17": 7.5}}', 2, '"7.5" is not the number of a cell'],
    ['a missing end', 'snakes:\n  - from: 17\n', 2, 'needs "from" and "to"'],
    ['a null end', 'snakes:\n  17:\n  30: 2', 2, 'lacks one of its two cells'],
    ['top and bottom with no type', '[{"top": 17, "bottom": 7}]', 1, 'a snake or a ladder'],
    ['a ladder among snakes', '{"snakes": [["ladder", 4, 14]]}', 1, 'listed among the snakes'],
    ['a flat list', '[-1, -1, 21, -1, 7]', 1, 'A list of 5 values'],
    ['a ragged matrix', '[[-1,-1,-1],\n[-1,2],\n[-1,-1,-1]]', 2, 'has 2 cells'],
    ['arithmetic', 'size = 8 * 8\nsnakes = {17: 7}', 1, '"*"'],
    ['a call', 'snakes = [randint(17, 7)]', 1, 'Write out what "randint" gives'],
    ['a later change', 'snakes = {17: 7}\nsnakes[30] = 2', 2, 'This is code'],
    ['a NUL', '{"name": "a\\u0000", "jumps": []}', 1, 'NUL'],
    ['other data', '{"scores": {"1": 10}}', null, 'No snakes or ladders'],
  ])('refuses %s', (_, file, line, cause) => expectRefusal(file, line, cause));

  test('keeps both jumps of a repeated cell, so that the fault has a line', () => {
    const reading = read('{"snakes": {\n"17": 7,\n"17": 3}}');
    const { faults } = validateBoard(reading.input);
    expect(faults.map(({ code, pointer }) => [code, lineOf(reading, pointer)])).toEqual([
      ['duplicate-start', 3],
    ]);
  });

  test.each([JSON.stringify, stringify])('gives back our own board whole', (write) => {
    const board = validateBoard({
      name: '100',
      size: 30,
      columns: 5,
      chains: 'follow',
      jumps: [
        { from: 4, to: 17 },
        { from: 17, to: 7, skipTurns: 2 },
      ],
      specials: [
        { cell: 9, move: -5 },
        { cell: 12, card: true },
      ],
      deck: [{ text: 'Snakes: 3 to 2 // "rest"\n', skipTurns: 1 }],
      labels: [{ cell: 4, text: '12' }],
      rules: { overshoot: 'bounce', bonusRolls: [4] },
      dice: { faces: 4, weights: [1, 2, 3, 4] },
    }).value;
    const { input, warnings } = read(write({ id: 'standard', ...board }));
    expect([validateBoard(input).value, warnings]).toEqual([board, []]);
  });
});
