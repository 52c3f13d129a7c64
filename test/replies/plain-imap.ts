import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** An IMAP server with one message. It answers BAD to any command that names a keyword, which Dovecot cannot be made to do. */
export async function startPlainImap(message) {
  const flags = [];
  const literal = (text) => `{${Buffer.byteLength(text)}}\r\n${text}`;
  const dataFor = (command) => {
    if (/^CAPABILITY/.test(command)) return 'CAPABILITY IMAP4rev1';
    if (/^LIST/.test(command)) return 'LIST () "/" INBOX';
    if (/^SELECT/.test(command)) return '1 EXISTS';
    if (/^UID SEARCH/.test(command)) return 'SEARCH 1';
    if (/HEADER/.test(command)) return `1 FETCH (UID 1 BODY[HEADER] ${literal(message.split('\n\n')[0])})`;
    if (/^UID FETCH/.test(command))
      return `1 FETCH (UID 1 RFC822.SIZE ${Buffer.byteLength(message)} BODY[]<0> ${literal(message)})`;
    if (/^UID STORE/.test(command)) flags.push(/\((.*)\)/.exec(command)[1]);
    return 'OK Still here';
  };
  const server = createServer((socket) => {
    socket.write('* OK Ready\r\n');
    createInterface(socket)
      .on('error', () => socket.destroy())
      .on('line', (line) => {
        const [, tag, command] = /^(\S+) (.*)/.exec(line);
        const refused = /KEYWORD|Ladderpost/.test(command);
        socket.write(refused ? `${tag} BAD No keywords\r\n` : `* ${dataFor(command)}\r\n${tag} OK Done\r\n`);
      });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: new URL(`imap://games:secret@127.0.0.1:${server.address().port}`),
    flags,
    close: () => server.close(),
  };
}
