import { Dto, EmailField, IdField, TextField } from '../../platform/index.js';

@Dto()
export class RecoverDto {
  @EmailField('The address that you confirmed.') email!: string;
}

@Dto()
export class MailCodeDto {
  @TextField('What follows the # in the link that was mailed.', { min: 1, max: 100 }) code!: string;
}

@Dto()
export class ConfirmationDto {
  @IdField('The player whose address is now confirmed.') id!: string;
  @TextField("The player's name.") name!: string;
}
