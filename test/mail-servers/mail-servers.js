// Debian's Postfix and Dovecot, run from a scratch folder. They listen on loopback only, and relay nowhere.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../../scripts/postgres.js';

const POSTFIX = '/usr/sbin/postfix';
const DOVECOT = '/usr/sbin/dovecot';
const NOBODY = 65534;
const PATIENCE_MS = 60_000;

/** It needs escaping in a URL, as real passwords do. */
export const PASSWORD = 'p@ss/word 1';

export async function until(what, find) {
  for (const giveUp = Date.now() + PATIENCE_MS; Date.now() < giveUp; await setTimeout(100)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

const dovecotSettings = (folder, ports) => `
base_dir = ${folder}/dovecot
state_dir = ${folder}/dovecot-state
log_path = ${folder}/dovecot.log
listen = 127.0.0.1
protocols = imap lmtp
ssl = required
ssl_cert = <${folder}/cert.pem
ssl_key = <${folder}/key.pem
mail_location = maildir:${folder}/mail/%u
passdb {
  driver = passwd-file
  args = ${folder}/users
}
userdb {
  driver = passwd-file
  args = ${folder}/users
}
service imap-login {
  inet_listener imap {
    port = ${ports.imap}
  }
  inet_listener imaps {
    port = ${ports.imaps}
  }
}
service auth {
  unix_listener auth-postfix {
    user = postfix
  }
}
`;

// Postfix takes any name at its domains and Dovecot refuses those that it lacks, so a bounce is a real one.
const postfixSettings = (folder) => `
compatibility_level = 3.6
queue_directory = ${folder}/queue
data_directory = ${folder}/postfix-data
maillog_file = ${folder}/postfix.log
maillog_file_prefixes = ${folder}
myhostname = mx.example.test
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mydestination =
alias_maps =
alias_database =
default_transport = error:This server relays nowhere
relay_transport = $default_transport
virtual_mailbox_domains = example.test, pipe.example.test
virtual_transport = lmtp:unix:${folder}/dovecot/lmtp
transport_maps = inline:{ games@pipe.example.test=ladderpost: }
ladderpost_destination_recipient_limit = 1
recipient_delimiter = +
message_size_limit = 20000000
smtpd_peername_lookup = no
smtpd_tls_security_level = encrypt
smtpd_tls_chain_files = ${folder}/key.pem, ${folder}/cert.pem
smtpd_sasl_auth_enable = yes
smtpd_sasl_type = dovecot
smtpd_sasl_path = ${folder}/dovecot/auth-postfix
smtpd_relay_restrictions = reject_unauth_destination
smtpd_recipient_restrictions = permit_sasl_authenticated, reject
`;

// With no `smtp` service, nothing here could deliver to another host.
const postfixServices = (folder, ports) => `
127.0.0.1:${ports.smtp} inet n - n - - smtpd
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n 1000 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
error unix - - n - - error
retry unix - - n - - error
lmtp unix - - n - - lmtp
anvil unix - - n - 1 anvil
scache unix - - n - 1 scache
postlog unix-dgram n - n - 1 postlogd
ladderpost unix - n n - - pipe flags=DRO null_sender= user=nobody argv=${folder}/pipe
`;

/** `users` are addresses at example.test. Mail to games@pipe.example.test goes to the shell script `pipe`. */
export async function startMailServers({ users, pipe }) {
  if (process.getuid() !== 0 || ![POSTFIX, DOVECOT].every((program) => existsSync(program)))
    throw new Error(
      'This needs root, and the Debian packages postfix, dovecot-imapd, dovecot-lmtpd, openssl and curl.',
    );

  const ports = { smtp: await freePort(), imap: await freePort(), imaps: await freePort() };
  const folder = mkdtempSync(join(tmpdir(), 'ladderpost-mail-'));
  const path = (name) => join(folder, name);
  chmodSync(folder, 0o755);
  for (const name of ['postfix', 'queue', 'mail']) mkdirSync(path(name));
  chownSync(path('mail'), NOBODY, NOBODY);
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem';
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
    cwd: folder,
    stdio: 'ignore',
  });
  writeFileSync(
    path('users'),
    users.map((user) => `${user}:{PLAIN}${PASSWORD}:${NOBODY}:${NOBODY}::${path('mail')}/${user}\n`).join(''),
  );
  writeFileSync(path('pipe'), pipe, { mode: 0o755 });
  writeFileSync(path('dovecot.conf'), dovecotSettings(folder, ports));
  writeFileSync(path('postfix/main.cf'), postfixSettings(folder));
  writeFileSync(path('postfix/master.cf'), postfixServices(folder, ports));

  const running = new Map();
  async function start(program, args, port) {
    const child = spawn(program, args, { stdio: ['ignore', 'ignore', openSync(path('start.log'), 'a')] });
    running.set(program, { child, exited: once(child, 'exit') });
    await until(program, () => {
      if (child.exitCode !== null) throw new Error(`${program} did not start.`);
      return isListening(port);
    });
  }
  const startDovecot = () => start(DOVECOT, ['-F', '-c', path('dovecot.conf')], ports.imaps);

  async function stop(program) {
    const { child, exited } = running.get(program);
    if (program === POSTFIX && child.exitCode === null)
      execFileSync(POSTFIX, ['-c', path('postfix'), 'stop'], { stdio: 'ignore' });
    else child.kill();
    await exited;
  }

  const servers = {
    ports,
    certificate: path('cert.pem'),
    log: (name) => (existsSync(path(`${name}.log`)) ? readFileSync(path(`${name}.log`), 'utf8') : ''),
    /** Dovecot lets open sessions outlive it for a while, so the user's are ended first. */
    async restartDovecot(user) {
      execFileSync('doveadm', ['-c', path('dovecot.conf'), 'kick', user], { stdio: 'ignore' });
      await stop(DOVECOT);
      await startDovecot();
    },
    async stop() {
      for (const program of running.keys()) await stop(program);
      rmSync(folder, { recursive: true, force: true });
    },
  };

  try {
    await startDovecot();
    await start(POSTFIX, ['-c', path('postfix'), 'start-fg'], ports.smtp);
  } catch (error) {
    console.error(...['start', 'dovecot', 'postfix'].map(servers.log));
    await servers.stop();
    throw error;
  }
  return servers;
}
