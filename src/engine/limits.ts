/** The bounds of a board, its dice and a game. Inclusive at both ends. */
export const LIMITS = {
  size: { min: 4, max: 1024 },
  seats: { min: 1, max: 16 },
  diceCount: { min: 1, max: 6 },
  faces: { min: 2, max: 100 },
  weight: { min: 0, max: 1_000_000 },
  roll: { min: 1, max: 600 },
  bonusLimit: { min: 2, max: 100 },
  turnsPerRound: { min: 1, max: 20 },
  skipTurns: { min: 1, max: 10 },
  move: { min: -100, max: 100 },
  boardName: 100,
  cards: 100,
  cardText: 200,
  labelText: 300,
  answers: { min: 0, max: 10 },
  choices: { min: 2, max: 6 },
  answerText: 100,
  script: 10_000,
  chain: 20,
  faults: 100,
  /** A game is aborted when it reaches this many throws or turns. */
  gameLength: 100_000,
  /** Under `onMiss: skip`, a seat that misses this many deadlines in a row is forfeited. */
  missesInARow: 3,
} as const;
