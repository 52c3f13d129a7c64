import {
  CustomField,
  Dto,
  EmailField,
  FlagField,
  IdField,
  isId,
  LanguageField,
  NameField,
  TextField,
  TimeZoneField,
} from '../platform/index.js';
import { phrase, type Language } from '../words/index.js';

export const NAME_LENGTH = 40;

const readOnly = [
  'id',
  'token',
  'stats',
  'emailConfirmed',
  'emailProved',
  'confirmationMail',
  'otherDevices',
  'unsubscribed',
  'unsubscribedGameIds',
];
const LANGUAGE = 'Of your mail, and the default for those whom you invite.';
const TIME_ZONE = "An IANA zone, for the times in your mail. Without one, they are in each game's.";
const ADDRESS = 'For mail about your games, and for getting back in. It is used once you have confirmed it.';

@Dto({ readOnly })
export class CreatePlayerDto {
  @NameField('What others see.', { max: NAME_LENGTH, example: 'Ada' })
  name!: string;

  @EmailField(ADDRESS, { optional: true })
  email?: string;

  @LanguageField(`${LANGUAGE} The default is \`en\`.`) language?: Language;
  @TimeZoneField(TIME_ZONE) timeZone?: string;

  @TextField('Needed on a server that has a `SIGNUP_KEY`, and ignored on any other.', { optional: true })
  signupKey?: string;
}

@Dto({ readOnly })
export class UpdatePlayerDto {
  @NameField('What others see, in past games too.', { max: NAME_LENGTH, optional: true })
  name?: string;

  @EmailField(`${ADDRESS} Null removes it.`, { optional: true, nullable: true })
  email?: string | null;

  @LanguageField(LANGUAGE) language?: Language;
  @TimeZoneField(TIME_ZONE) timeZone?: string;

  @CustomField("Turns your address's mail on again: `all`, or a game's id. It needs `emailProved`.", {
    optional: true,
    schema: { type: 'string', pattern: '^(all|[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})$' },
    expected: phrase('expected-all-or-game'),
    accepts: (value) => typeof value === 'string' && (value === 'all' || isId(value)),
  })
  resubscribe?: string;
}

@Dto()
export class PlayerTokenDto {
  @IdField("The player's id.") id!: string;
  @TextField("The player's name.") name!: string;
  @TextField('Shown this once. Send it as `Authorization: Bearer <token>`.') token!: string;
}

@Dto()
export class RenewTokenDto {
  @FlagField("True replaces only this token, and leaves the player's other devices signed in.", {
    optional: true,
  })
  keepOthers?: boolean;
}
