import { Dto, FlagField } from '../../platform/index.js';

@Dto()
export class RenewTokenDto {
  @FlagField("True replaces only this token, and leaves the player's other devices signed in.", {
    optional: true,
  })
  keepOthers?: boolean;
}
