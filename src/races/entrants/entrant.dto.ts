import { MAIL_STATUSES, type MailStatus } from '../../games/index.js';
import {
  ChoiceField,
  Dto,
  EmailField,
  FlagField,
  IdField,
  IntField,
  LanguageField,
  NameField,
  NestedField,
  TextField,
  TimeZoneField,
} from '../../platform/index.js';
import { NAME_LENGTH } from '../../players/index.js';
import type { Language } from '../../words/index.js';
import { JoinCodeField } from '../race.dto.js';
import { RACE_STATUSES, type RaceStatus } from '../race.js';
import { ProgressDto } from '../results/results.dto.js';
import { ExternalIdField, TaskDto } from '../tasks/task.dto.js';

const optional = { optional: true };

// prettier-ignore
const ENTRANT_OUTCOME = [
  'id', 'raceId', 'gameId', 'cell', 'place', 'tasksDone', 'finishedAt', 'nextTurn', 'passesLeft', 'canLeave',
  'raceStatus', 'entrants', 'task', 'token', 'playUrl', 'email', 'mailStatus', 'externalId',
];

@Dto({ readOnly: ENTRANT_OUTCOME })
export class UpdateEntrantDto {
  @NameField('For the host.', { max: NAME_LENGTH, optional: true }) name?: string;
  @LanguageField('Of their mail and their page.') language?: Language;
  @TimeZoneField('Of the times in their mail.') timeZone?: string;
}

@Dto()
export class JoinRaceDto {
  @NameField('Of a person or a team.', { max: NAME_LENGTH }) name!: string;
  @LanguageField("Of their mail and their page. The default is the host's.") language?: Language;
  @TimeZoneField("Of the times in their mail. The default is the host's.") timeZone?: string;
  @JoinCodeField('Needed by all but the host.') joinCode?: string;
  @EmailField('For the host: mails the entrant each task. It counts as an invitation.', optional)
  email?: string;
  @ExternalIdField('For the host: your own name for the entrant.') externalId?: string;
}

@Dto()
export class EntrantsQueryDto {
  @ExternalIdField('Only the entrant who has it.') externalId?: string;
}

@Dto({ description: 'A person or a team in a race, as they and the host see it.' })
export class EntrantDto extends ProgressDto {
  @IdField('The `entrantId` of standings and submissions.') id!: string;
  @IdField('Their race.') raceId!: string;
  @IdField('Their own game, in which they roll.') gameId!: string;
  @ChoiceField('Of the race.', RACE_STATUSES) raceStatus!: RaceStatus;
  @IntField('How many are in the race.') entrants!: number;
  @IntField('The `expectedTurn` of their next roll, which makes two taps one roll.') nextTurn!: number;
  @IntField('How many tasks they may still skip.') passesLeft!: number;
  @FlagField('They joined by themselves.') canLeave!: boolean;
  @NestedField('Their open task.', TaskDto, { nullable: true }) task!: TaskDto | null;
  @TextField('The bearer token that plays for them.') token!: string;
  @TextField('Their page, with that token. A team shares it.') playUrl!: string;
  @TextField('Of their mail and their page.', { example: 'en' }) language!: string;
  @TextField('Of the times in their mail; null until it is known.', { nullable: true }) timeZone!:
    string | null;
  @TextField('For the host.', optional) email?: string;
  @ChoiceField('For the host: what became of their latest mail.', MAIL_STATUSES, optional)
  mailStatus?: MailStatus;
  @TextField('For the host.', optional) externalId?: string;
}

@Dto()
export class EntrantListDto {
  @NestedField('Best first.', EntrantDto, { list: true }) items!: EntrantDto[];
}
