import { BoardDto } from '../../boards/index.js';
import { GameDto, TurnDto } from '../../games/index.js';
import { Dto, FlagField, IdField, NestedField, TimeField } from '../../platform/index.js';
import { MeDto } from '../account.dto.js';

const nullable = { nullable: true };

@Dto()
export class ExportedPlayerDto extends MeDto {
  @TimeField('When you became a player.') createdAt!: string;
  @TimeField('When your address was confirmed.', nullable) emailConfirmedAt!: string | null;
  @FlagField('Whether your address has stopped all mail about games. Null unless `emailProved`.', nullable)
  unsubscribed!: boolean | null;
}

@Dto()
export class ExportedBoardDto extends BoardDto {
  @TimeField('When you stored it.') createdAt!: string;
  @TimeField('When you deleted it. It is kept for its games.', nullable) deletedAt!: string | null;
}

@Dto()
export class ExportedGameDto extends GameDto {
  @NestedField("Every seat's, oldest first.", TurnDto, { list: true }) turns!: TurnDto[];
}

@Dto({
  description: "All that is held about a player, with no secret, unrevealed seed or other person's address.",
})
export class ExportDto {
  @TimeField('When this was written.') exportedAt!: string;
  @NestedField('You.', ExportedPlayerDto) player!: ExportedPlayerDto;
  @NestedField('Those that you stored, oldest first.', ExportedBoardDto, { list: true })
  boards!: ExportedBoardDto[];
  @NestedField('Those that you host, sit in or are invited to, newest first.', ExportedGameDto, {
    list: true,
  })
  games!: ExportedGameDto[];
  @IdField('Games whose host is shown that you declined.', { list: true }) declinedGameIds!: string[];
  @IdField('Games whose mail your address has stopped. Empty unless `emailProved`.', { list: true })
  unsubscribedGameIds!: string[];
}
