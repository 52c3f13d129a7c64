import { once } from 'node:events';
import { createServer } from 'node:http';
import { Webhook } from 'standardwebhooks';
import { eventually } from './eventually.js';

/** Real HTTP receivers for the tests of one file: each call of the result starts another. */
export function useReceivers() {
  const servers = [];

  afterAll(() => {
    for (const server of servers) server.close().closeAllConnections();
  });

  /** `answer(event, response)` gives a status, or nothing to leave the response to itself. It can be replaced. */
  return async function newReceiver(answer = () => 204) {
    const server = createServer(async (request, response) => {
      const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
      if (!body) return;
      const event = {
        ...JSON.parse(body),
        id: request.headers['webhook-id'],
        headers: request.headers,
        body,
      };
      receiver.events.push(event);
      const status = receiver.answer(event, response);
      if (status) response.writeHead(status).end();
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();

    const receiver = {
      port,
      url: `http://127.0.0.1:${port}/hook`,
      answer,
      events: [],
      ofType: (type) => receiver.events.filter((event) => event.type === type),
      /** Waits for the `count`th event of a type. */
      waitFor: (type, count = 1) =>
        eventually(() => {
          const event = receiver.ofType(type)[count - 1];
          if (!event) throw new Error(`Event ${count} of type ${type} has not come`);
          return event;
        }),
    };
    return receiver;
  };
}

/** Throws unless the Standard Webhooks library accepts the event, at the time when it was sent. */
export function verifySignature(secret, { body, headers }) {
  const now = jest.spyOn(Date, 'now').mockReturnValue(headers['webhook-timestamp'] * 1000);
  try {
    new Webhook(secret).verify(body, headers);
  } finally {
    now.mockRestore();
  }
}
