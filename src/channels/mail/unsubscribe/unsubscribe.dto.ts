import { Dto, FlagField } from '../../../platform/index.js';

@Dto()
export class UnsubscriptionDto {
  @FlagField('No mail about games goes to the address.') unsubscribed!: boolean;
}
