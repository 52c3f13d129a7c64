import { Injectable } from '@nestjs/common';
import { newPlayerToken, PlayerTokensRepository, tokenHash, type PlayerCaller } from '../access/index.js';
import { Clock, Config, isId, newId, Outbox, Problem } from '../platform/index.js';
import { phrase, type Locale } from '../words/index.js';
import type { CreatePlayerDto, PlayerTokenDto, RenewTokenDto, UpdatePlayerDto } from './player.dto.js';
import { PlayersRepository, type Player } from './players.repository.js';

export type Seatable = Pick<PlayerCaller, 'id' | 'name' | 'listens' | keyof Locale>;

@Injectable()
export class PlayersService {
  constructor(
    private readonly players: PlayersRepository,
    private readonly tokens: PlayerTokensRepository,
    private readonly outbox: Outbox,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async create(input: CreatePlayerDto, networkAddress: string): Promise<PlayerTokenDto> {
    const { name, email, language = 'en', timeZone = null, signupKey } = input;
    this.requireSignupKey(signupKey);
    const id = newId();
    const token = newPlayerToken();
    const player = {
      id,
      name,
      language,
      timeZone,
      email: email?.toLowerCase() ?? null,
      tokenHash: tokenHash(token),
      createdAt: this.clock.now(),
    };
    await this.players.insert(player, networkAddress);
    if (email) this.outbox.wake();
    return { id, name, token };
  }

  async require(id: string): Promise<Player> {
    const player = isId(id) ? await this.find(id) : undefined;
    if (!player) throw new Problem('not-found', phrase('no-such-player'));
    return player;
  }

  /** Undefined for a player who has been deleted. */
  async find(id: string): Promise<Player | undefined> {
    return (await this.players.findAll([id])).at(0);
  }

  /** What a game needs to know of the players that it seats, by id. A banned player could never accept, and is left out. */
  async seatable(ids: readonly string[]): Promise<Map<string, Seatable>> {
    const players = ids.length === 0 ? [] : await this.players.findAll(ids);
    return new Map(
      players
        .filter(({ bannedAt }) => bannedAt === null)
        .map((player) => [player.id, { ...player, listens: player.channels.length > 0 }]),
    );
  }

  async update(me: PlayerCaller, { name, email, language, timeZone }: UpdatePlayerDto): Promise<void> {
    await this.players.update(me, { name, language, timeZone, email: email?.toLowerCase() ?? email });
    if (email) this.outbox.wake();
  }

  /** The old token lasts until the new one is used, so an answer that is lost locks no one out. */
  async renewToken(me: PlayerCaller, { keepOthers = false }: RenewTokenDto): Promise<PlayerTokenDto> {
    const token = newPlayerToken();
    await this.tokens.apply(me, { type: 'renewed', newHash: tokenHash(token), keepOthers });
    return { id: me.id, name: me.name, token };
  }

  signOut(me: PlayerCaller, type: 'signed-out' | 'signed-out-others'): Promise<void> {
    return this.tokens.apply(me, { type });
  }

  /** Hashes are compared, so the time taken tells nothing of the key. */
  private requireSignupKey(given: string | undefined): void {
    const { signupKey } = this.config;
    if (signupKey === undefined || tokenHash(given ?? '') === tokenHash(signupKey)) return;
    throw new Problem('forbidden', phrase(given ? 'signup-key-wrong' : 'signup-key-missing'));
  }
}
