import { connect } from 'node:net';

const HEAD_END = Buffer.from('\r\n\r\n');

/**
 * A kept-alive HTTP connection to a port of this machine, for one request at a time and answers with a
 * Content-Length. The load shares its cores with what it measures, and node:http costs several times as much.
 */
export class Connection {
  #socket;
  #received;
  #pending;

  constructor(port) {
    this.port = port;
  }

  /** Gives `{status, head, text}`, or fails if the connection does. */
  send(method, path, { token, key, body } = {}) {
    const text = body === undefined ? '' : JSON.stringify(body);
    const request =
      `${method} ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n` +
      (token ? `Authorization: Bearer ${token}\r\n` : '') +
      (key ? `Idempotency-Key: ${key}\r\n` : '') +
      `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;
    if (!this.#socket?.writable) this.#open();
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      this.#socket.write(request);
    });
  }

  /** Gives the body of a success, and throws on anything else. */
  async json(method, path, options) {
    const { status, text } = await this.send(method, path, options);
    if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${text}`);
    return JSON.parse(text);
  }

  close() {
    this.#socket?.destroy();
  }

  #open() {
    const socket = connect({ host: '127.0.0.1', port: this.port, noDelay: true });
    this.#socket = socket;
    this.#received = undefined;
    let failure;
    socket.on('data', (chunk) => this.#take(chunk));
    socket.on('error', (error) => (failure = error));
    socket.on('close', () => {
      if (this.#socket === socket) this.#pending?.reject(failure ?? new Error('The connection was closed.'));
    });
  }

  #take(chunk) {
    const bytes = (this.#received = this.#received ? Buffer.concat([this.#received, chunk]) : chunk);
    const headLength = bytes.indexOf(HEAD_END);
    if (headLength < 0) return;
    const head = bytes.toString('latin1', 0, headLength);
    const bodyStart = headLength + HEAD_END.length;
    if (bytes.length < bodyStart + Number(/\ncontent-length: (\d+)/i.exec(head)?.[1] ?? 0)) return;

    const { resolve } = this.#pending;
    this.#received = this.#pending = undefined;
    resolve({ status: Number(head.slice(9, 12)), head, text: bytes.toString('utf8', bodyStart) });
  }
}

/** Runs `work` with a connection that is closed afterwards. */
export async function withConnection(port, work) {
  const connection = new Connection(port);
  try {
    return await work(connection);
  } finally {
    connection.close();
  }
}

/** Runs `work` for each item, over several connections at once, and gives the results in order. */
export async function mapOver(port, items, work, connections = 16) {
  const results = [];
  const left = items.entries();
  const drain = async (connection) => {
    for (const [index, item] of left) results[index] = await work(connection, item, index);
  };
  await Promise.all(Array.from({ length: connections }, () => withConnection(port, drain)));
  return results;
}
