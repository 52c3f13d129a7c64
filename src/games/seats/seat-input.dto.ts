import { LIMITS } from '../../engine/index.js';
import { Dto, EmailField, FlagField, IntField, NameField } from '../../platform/index.js';
import { NAME_LENGTH } from '../../players/index.js';
import { SEAT_OUTCOME } from '../lifecycle/game-input.dto.js';

@Dto()
export class ResignDto {
  @IntField('Needed by a token that plays several seats.', {
    min: 0,
    max: LIMITS.seats.max - 1,
    optional: true,
  })
  seat?: number;
}

@Dto({ readOnly: [...SEAT_OUTCOME, 'kind', 'playerId'] })
export class UpdateSeatDto {
  @FlagField("For the seat's holder: the server plays its turns as they come.", { optional: true })
  autopilot?: boolean;

  @NameField('For the host, until the invitation is accepted.', { max: NAME_LENGTH, optional: true })
  name?: string;

  @EmailField('For the host, until the invitation is accepted. With `name`, it also fills an open seat.', {
    optional: true,
  })
  email?: string;
}
