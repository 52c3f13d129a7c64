import { ANSWER_MAILS } from './answer-mails.js';
import { NOTICE_MAILS } from './notice-mails.js';
import type { GameMail } from './mail-context.js';
import { PLAY_MAILS } from './play-mails.js';
import { RACE_MAILS } from './race-mails.js';

const KINDS = { ...PLAY_MAILS, ...NOTICE_MAILS, ...ANSWER_MAILS, ...RACE_MAILS };

export type GameMailKind = keyof typeof KINDS;

/** Every kind of mail about a game. Jobs in the outbox name these keys, so a key is never renamed. */
export const GAME_MAILS: Readonly<Record<GameMailKind, GameMail>> = KINDS;
