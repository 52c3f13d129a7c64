import { GamesQueryDto } from '../games/index.js';
import { Dto, FlagField, IdField, IntField, NestedField, TextField } from '../platform/index.js';

@Dto({ description: 'Counts finished games with fair, unloaded dice.' })
export class StatsDto {
  @IntField('Games that the player sat in.') played!: number;
  @IntField('Those in which the player came first.') won!: number;
}

@Dto()
export class PlayerDto {
  @IdField("The player's id.") id!: string;
  @TextField('What others see.') name!: string;
  @NestedField('How the player has done.', StatsDto) stats!: StatsDto;
}

@Dto()
export class MeDto extends PlayerDto {
  @TextField('Only you see it.', { nullable: true }) email!: string | null;
  @FlagField('Mail goes to the address only once this is true.') emailConfirmed!: boolean;
}

@Dto()
export class MyGamesQueryDto extends GamesQueryDto {
  @FlagField(
    "True keeps the games that wait for your turn, a guest's turn that you host, or your acceptance.",
    { optional: true },
  )
  awaiting?: boolean;
}
