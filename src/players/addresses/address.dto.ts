import {
  ChoiceField,
  Dto,
  EmailField,
  FlagField,
  IdField,
  TextField,
  TimeField,
} from '../../platform/index.js';
import { CONFIRMATION_STATUSES, type ConfirmationStatus } from './address.js';

@Dto()
export class RecoverDto {
  @EmailField('The address that you confirmed.') email!: string;
}

@Dto()
export class MailCodeDto {
  @TextField('What follows the # in the link that was mailed.', { min: 1, max: 100 }) code!: string;
}

@Dto()
export class SignInDto extends MailCodeDto {
  @FlagField("True adds a device. Otherwise the new token's first use ends all the player's others.", {
    optional: true,
  })
  keepOthers?: boolean;
}

@Dto()
export class ConfirmationDto {
  @IdField('The player whose address is now confirmed.') id!: string;
  @TextField("The player's name.") name!: string;
  @TextField('The address.') email!: string;
}

@Dto({ description: 'What became of the latest mail that asks to confirm an address.' })
export class ConfirmationMailDto {
  @ChoiceField(
    '`withheld`: none was sent, because a cap was reached. `lapsed`: its link is over 7 days old. The others are as for a seat.',
    CONFIRMATION_STATUSES,
  )
  status!: ConfirmationStatus;

  @TimeField('When it was asked for. Null if it was withheld.', { nullable: true }) askedAt!: string | null;
}
