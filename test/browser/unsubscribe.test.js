import { describe, test } from 'node:test';
import { button, inspect, useSite } from './support/site.js';

describe('the unsubscribe page', () => {
  const site = useSite();

  test('names the game, shows whether mail is on, and stops it for one game or for all', async () => {
    site.expectConsoleError(/status of 404/);
    const seats = [{ name: 'Bea', email: 'bea@example.org' }, { name: 'Cy' }];
    await site.newGame(await site.newPlayer('Ada'), { seats, name: 'Sunday <b>game</b>' });
    const link = await site.mailedLink('bea@example.org', '/unsubscribe/');
    const page = await site.open(`${link}).`);
    const says = (text) => page.getByRole('status').getByText(text).waitFor();

    await says('Mail is on');
    await page.getByText('a mail about: Sunday <b>game</b>').waitFor();
    await inspect(page, 'unsubscribe');
    await button(page, 'Stop mail for this game only').click();
    await says('Mail about this game is off');
    await button(page, 'Unsubscribe from all games').click();
    await says('Mail is off');
    await page.reload();
    await says('Mail is off');
    await inspect(page, 'unsubscribed');
    await button(page, 'Turn mail on again').click();
    await says('Mail is on');

    await page.goto(link.slice(0, -5));
    await page.getByText('This link is incomplete').waitFor();
  });
});
