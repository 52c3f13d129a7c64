import { once } from 'node:events';
import { get } from 'node:http';

/** Opens a stream of server-sent events, and gathers them as they come. */
export async function readEvents(url, headers = {}) {
  const request = get(url, { headers, agent: false });
  const [response] = await once(request, 'response');
  const reader = {
    response,
    events: [],
    heartbeats: 0,
    closed: new Promise((resolve) => response.on('close', resolve)),
    of: (type) => reader.events.filter(({ event }) => event === type).map(({ data }) => data),
    close: () => request.destroy(),
  };

  let rest = '';
  response.on('error', () => {});
  response.setEncoding('utf8').on('data', (text) => {
    const blocks = (rest + text).split('\n\n');
    rest = blocks.pop();
    for (const block of blocks) {
      const fields = Object.fromEntries(block.split('\n').map((line) => line.split(/: (.*)/s)));
      if (block.startsWith(':')) reader.heartbeats++;
      else reader.events.push({ ...fields, data: JSON.parse(fields.data) });
    }
  });
  return reader;
}
