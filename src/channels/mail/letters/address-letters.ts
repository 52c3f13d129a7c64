import type { CodePurpose, IssuedCodes } from '../../../players/index.js';
import { isolated } from '../../../words/index.js';
import type { Letter } from './letter.js';

/** The code rides in the fragment, and takes a press of the page's button: a link scanner cannot spend it. */
export function addressLetter(purpose: CodePurpose, { codes }: IssuedCodes, publicUrl: string): Letter {
  if (purpose === 'confirmation') {
    const [{ name, code }] = codes;
    return {
      subject: 'Confirm your address for Ladderpost',
      heading: 'Is this your address?',
      opening: [
        `It was given for the Snakes and Ladders player “${isolated(name)}”. Confirm it to be told when it is your turn, and to be able to sign in by mail.`,
      ],
      buttons: [{ label: 'Confirm my address', url: `${publicUrl}/confirm#${code}` }],
      smallPrint: [
        'The link works for 7 days. If that player is not you, do nothing: you will get no mail about their games.',
      ],
    };
  }
  return {
    subject: 'Sign in to Ladderpost',
    heading: 'Sign in to Ladderpost',
    opening: ['A link works once, for 15 minutes. Open it on the device that you want to sign in on.'],
    buttons: codes.map(({ name, code }) => ({
      label: `Sign in as ${isolated(name)}`,
      url: `${publicUrl}/sign-in#${code}`,
    })),
    smallPrint: ['If you did not ask for this, do nothing. Nobody can sign in without the link.'],
  };
}
