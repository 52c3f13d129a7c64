import { BoardDto } from '../../boards/index.js';
import { GameDto, TurnDto } from '../../games/index.js';
import {
  Dto,
  FlagField,
  IdField,
  IntField,
  NestedField,
  TextField,
  TimeField,
} from '../../platform/index.js';
import { RaceDto, StandingDto, SubmissionDto } from '../../races/index.js';
import { MessageDto } from '../../talk/index.js';
import { MeDto } from '../account.dto.js';

const nullable = { nullable: true };

@Dto()
export class ExportedPlayerDto extends MeDto {
  @TimeField('When you became a player.') createdAt!: string;
  @TimeField('When your address was confirmed.', nullable) emailConfirmedAt!: string | null;
}

@Dto()
export class ExportedBoardDto extends BoardDto {
  @TimeField('When you stored it.') createdAt!: string;
  @TimeField('When you deleted it. It is kept for its games.', nullable) deletedAt!: string | null;
}

@Dto()
export class ExportedGameDto extends GameDto {
  @NestedField("Every seat's, oldest first.", TurnDto, { list: true }) turns!: TurnDto[];
  @NestedField('What you said, oldest first.', MessageDto, { list: true }) messages!: MessageDto[];

  @NestedField('In a race: your tries at its tasks.', SubmissionDto, { list: true, optional: true })
  submissions?: SubmissionDto[];
}

@Dto()
export class ExportedRaceDto extends RaceDto {
  @NestedField('Best first.', StandingDto, { list: true }) standings!: StandingDto[];
  @NestedField('Every try, oldest first.', SubmissionDto, { list: true }) submissions!: SubmissionDto[];
}

@Dto()
export class ExportedFeedItemDto {
  @TextField("The event's id.") messageId!: string;
  @IdField('The game that it is about.') gameId!: string;
  @TimeField('When it happened.') occurredAt!: string;
}

@Dto()
export class ExportedDeliveryDto {
  @TextField("The event's id.") messageId!: string;
  @TextField("The event's type.") type!: string;
  @TimeField('When the attempt began.') attemptedAt!: string;
  @IntField("The receiver's HTTP status; null if it gave none.", nullable) status!: number | null;
}

@Dto()
export class ExportedWebhookDto {
  @IdField("The webhook's id.") id!: string;
  @TextField('With no password or query, and for Slack and Discord no path.') url!: string;
  @IdField('The one game that it covers; null for all.', nullable) gameId!: string | null;
  @IdField('The race that it covers.', nullable) raceId!: string | null;
  @TextField('How events are written.') format!: string;
  @TextField('Of what it writes for people.') language!: string;
  @TextField('The types that it gets; null for all.', { list: true, ...nullable }) events!: string[] | null;
  @FlagField('False once the receiver has said that it is gone.') enabled!: boolean;
  @TimeField('When you made it.') createdAt!: string;
  @NestedField('Oldest first.', ExportedFeedItemDto, { list: true }) feed!: ExportedFeedItemDto[];
  @NestedField('Oldest first.', ExportedDeliveryDto, { list: true }) deliveries!: ExportedDeliveryDto[];
}

@Dto({
  description: "All that is held about a player, with no secret, unrevealed seed or other person's address.",
})
export class ExportDto {
  @TimeField('When this was written.') exportedAt!: string;
  @NestedField('You.', ExportedPlayerDto) player!: ExportedPlayerDto;
  @NestedField('The boards that you stored, oldest first.', ExportedBoardDto, { list: true })
  boards!: ExportedBoardDto[];
  @NestedField('The games that you host, sit in or are invited to, newest first.', ExportedGameDto, {
    list: true,
  })
  games!: ExportedGameDto[];
  @NestedField('The races that you host, newest first.', ExportedRaceDto, { list: true })
  races!: ExportedRaceDto[];
  @NestedField('Oldest first.', ExportedWebhookDto, { list: true }) webhooks!: ExportedWebhookDto[];
  @IdField('Games whose host is shown that you declined.', { list: true }) declinedGameIds!: string[];
  @IdField('As in `player`.', { list: true })
  unsubscribedGameIds!: string[];
}
