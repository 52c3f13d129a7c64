import { CHARACTERS, type Character } from '../../drawing/index.js';
import { LIMITS } from '../../engine/index.js';
import {
  ChoiceField,
  Dto,
  EmailField,
  FlagField,
  IntField,
  LanguageField,
  NameField,
  TextField,
  TimeZoneField,
} from '../../platform/index.js';
import { NAME_LENGTH } from '../../players/index.js';
import type { Language } from '../../words/index.js';
import { EXTERNAL_ID_LENGTH, SEAT_OUTCOME } from '../lifecycle/game-input.dto.js';

const WHO_SETS_LOCALE = "For its holder, or the host unless it is a player's.";

@Dto()
export class ResignDto {
  @IntField('Needed by a token that plays several seats.', {
    min: 0,
    max: LIMITS.seats.max - 1,
    optional: true,
  })
  seat?: number;

  @FlagField('Says, as the host, that this guest did not ask to leave.', { optional: true })
  onBehalf?: boolean;
}

@Dto({ readOnly: [...SEAT_OUTCOME, 'kind', 'playerId'] })
export class UpdateSeatDto {
  @FlagField("For the seat's holder: the server plays its turns as they come.", { optional: true })
  autopilot?: boolean;

  @ChoiceField(
    "For the seat's holder, or the host for a guest or bot: one that no other seat has.",
    CHARACTERS,
    { optional: true },
  )
  character?: Character;

  @LanguageField(`Of the seat's mail and page. ${WHO_SETS_LOCALE}`) language?: Language;
  @TimeZoneField(`Of the times in its mail. ${WHO_SETS_LOCALE}`) timeZone?: string;

  @NameField('For the host: renames a guest, gives an open seat to one, or mends an invitation.', {
    max: NAME_LENGTH,
    optional: true,
  })
  name?: string;

  @EmailField(
    'For the host, until the invitation is accepted or once its address has been refused for good. With `name`, it also fills an open seat.',
    {
      optional: true,
    },
  )
  email?: string;
  @TextField('For the host: their own name for this person. Null removes it.', {
    min: 1,
    max: EXTERNAL_ID_LENGTH,
    optional: true,
    nullable: true,
  })
  externalId?: string | null;
}
