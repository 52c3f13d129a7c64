import { once } from 'node:events';
import { get } from 'node:http';
import { text as bodyText } from 'node:stream/consumers';

/** Follows a game, and calls `onTurn` with each turn. Gives the response once the stream is open. */
export function followGame(port, gameId, onTurn = () => {}) {
  return follow(port, `/games/${gameId}/events`, 'turn', (data) => onTurn(JSON.parse(data)));
}

/** The same for any stream: `onData` gets the text of each event of one type. */
export async function follow(port, path, type, onData) {
  const request = get({ host: '127.0.0.1', port, path, agent: false });
  const [response] = await once(request, 'response');
  if (response.statusCode !== 200)
    throw new Error(`A stream answered ${response.statusCode}: ${await bodyText(response)}`);
  let unread = '';
  response.setEncoding('utf8').on('data', (text) => {
    const events = (unread + text).split('\n\n');
    unread = events.pop();
    for (const event of events)
      if (event.startsWith(`event: ${type}`)) onData(event.slice(event.indexOf('data: ') + 6));
  });
  // A stream that is cut shows as one that is not `complete`.
  request.on('error', () => {});
  return response;
}
