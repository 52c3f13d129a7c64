import { ChoiceField, Dto } from '../../../platform/index.js';

/** What can come of a message, each with its meaning. */
const OUTCOMES = {
  rolled: 'the turn was played',
  submitted: "proof or an answer was sent to a race's task",
  accepted: 'the invitation was accepted',
  declined: 'the invitation was declined',
  standing: 'there was nothing to play or answer',
  'manual-dice': 'the game has real dice',
  help: 'it did nothing, and the answer says what to write',
  stopped: 'it said "stop", or was a complaint of spam',
  bounced: "the seat's mail has failed",
  repeated: 'it was delivered before',
  ignored: 'no person wrote it, or its code does not hold',
  'not-ours': 'it has no code of a game here, or is not a mail',
} as const;

export type MailOutcome = keyof typeof OUTCOMES;

@Dto()
export class ReceivedMailDto {
  @ChoiceField(
    Object.entries(OUTCOMES)
      .map(([outcome, meaning]) => `\`${outcome}\`: ${meaning}.`)
      .join(' '),
    Object.keys(OUTCOMES),
  )
  outcome!: MailOutcome;
}
