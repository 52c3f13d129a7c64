import { Dto, FlagField, IdField, IntField, NestedField, TextField } from '../platform/index.js';
import { ConfirmationMailDto } from '../players/index.js';

@Dto({ description: 'Counts finished games with fair, unloaded dice.' })
export class StatsDto {
  @IntField('Games that the player sat in.') played!: number;
  @IntField('Games in which the player came first.') won!: number;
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
  @TextField('Of your mail.', { example: 'en' }) language!: string;
  @TextField('Of the times in your mail. Null until it is set.', { nullable: true }) timeZone!: string | null;
  @FlagField('Mail goes to the address only once this is true.') emailConfirmed!: boolean;

  @FlagField(
    'This token came from a sign-in link or presented the confirmation code, so it lists and plays the seats that were invited by the address.',
  )
  emailProved!: boolean;

  @NestedField('Null unless an address is yet to be confirmed.', ConfirmationMailDto, { nullable: true })
  confirmationMail!: ConfirmationMailDto | null;

  @FlagField('Your confirmed address has stopped the mail of all games.') unsubscribed!: boolean;
  @IdField('The games of yours whose own mail it has stopped.', { list: true })
  unsubscribedGameIds!: string[];
  @IntField('How many other tokens you have.') otherDevices!: number;
}
