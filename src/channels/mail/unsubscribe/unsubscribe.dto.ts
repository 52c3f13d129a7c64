import { ChoiceField, Dto, FlagField, TextField } from '../../../platform/index.js';

const SCOPES = ['all', 'game'] as const;
export type Scope = (typeof SCOPES)[number];

@Dto()
export class UnsubscribeQueryDto {
  @ChoiceField(
    '`game` stops only the mail of the game that the link came from. The default is `all`.',
    SCOPES,
    {
      optional: true,
    },
  )
  scope?: Scope;
}

@Dto()
export class UnsubscriptionDto {
  @FlagField('No mail about the game that the link came from goes to the address.') unsubscribed!: boolean;

  @ChoiceField(
    'Whether the mail of all games is stopped, or of that game only. Null while mail is on.',
    SCOPES,
    {
      nullable: true,
    },
  )
  scope!: Scope | null;

  @TextField('The game that the link came from.') gameId!: string;
  @FlagField('The game has been removed, so only `all` has anything to stop.') gameRemoved!: boolean;
}
