// An SMTP server on SMTP_PORT that keeps only counts, and tells them over HTTP on PORT.
import { hash } from 'node:crypto';
import { createServer } from 'node:http';
import { SMTPServer } from 'smtp-server';

/** A mail ends in a boundary of its own, so its last bytes are not counted as part of its picture. */
const BOUNDARY_BYTES = 200;

let mails = 0;
let largest = 0;
let last = Buffer.alloc(0);
const pictures = new Set();

const smtp = new SMTPServer({
  disabledCommands: ['AUTH', 'STARTTLS'],
  disableReverseLookup: true,
  async onData(stream, _session, answer) {
    last = Buffer.concat(await stream.toArray());
    mails++;
    largest = Math.max(largest, last.length);
    const png = last.indexOf('iVBORw0KGgo');
    if (png >= 0) pictures.add(hash('md5', last.subarray(png, -BOUNDARY_BYTES)));
    answer();
  },
});

smtp.listen(Number(process.env.SMTP_PORT), '127.0.0.1', () => {
  createServer(({ url }, response) => {
    const counts = { mails, largest, pictures: pictures.size };
    response.end(JSON.stringify(url === '/last' ? last.toString('latin1') : counts));
  }).listen(Number(process.env.PORT), '127.0.0.1');
});
