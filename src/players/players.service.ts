import { Injectable } from '@nestjs/common';
import { newPlayerToken, tokenHash, TokenRepository, type PlayerCaller } from '../access/index.js';
import { Clock, isId, newId, Problem } from '../platform/index.js';
import type { CreatePlayerDto, PlayerTokenDto, UpdatePlayerDto } from './player.dto.js';
import { PlayersRepository, type Player } from './players.repository.js';

@Injectable()
export class PlayersService {
  constructor(
    private readonly players: PlayersRepository,
    private readonly tokens: TokenRepository,
    private readonly clock: Clock,
  ) {}

  async create({ name, email }: CreatePlayerDto, networkAddress: string): Promise<PlayerTokenDto> {
    const id = newId();
    const token = newPlayerToken();
    const player = {
      id,
      name,
      email: email?.toLowerCase() ?? null,
      tokenHash: tokenHash(token),
      createdAt: this.clock.now(),
    };
    await this.players.insert(player, networkAddress);
    return { id, name, token };
  }

  async require(id: string): Promise<Player> {
    const player = isId(id) ? await this.find(id) : undefined;
    if (!player) throw Problem.notFound('player');
    return player;
  }

  /** Undefined for a player who has been deleted. */
  async find(id: string): Promise<Player | undefined> {
    return (await this.players.findAll([id])).at(0);
  }

  /** What a game needs to know of the players that it seats, by id. */
  async seatable(ids: readonly string[]): Promise<Map<string, Omit<PlayerCaller, 'kind'>>> {
    const players = ids.length === 0 ? [] : await this.players.findAll(ids);
    return new Map(
      players.map(({ id, name, emailConfirmedAt, webhookCount }) => [
        id,
        { id, name, listens: emailConfirmedAt !== null || webhookCount > 0 },
      ]),
    );
  }

  async update(id: string, { name, email }: UpdatePlayerDto): Promise<void> {
    await this.players.update(id, { name, email: email?.toLowerCase() ?? email });
  }

  /** The old token lasts until the new one is used, so an answer that is lost locks no one out. */
  async renewToken({ id, name }: Pick<Player, 'id' | 'name'>): Promise<PlayerTokenDto> {
    const token = newPlayerToken();
    await this.tokens.addPending(id, tokenHash(token));
    return { id, name, token };
  }
}
