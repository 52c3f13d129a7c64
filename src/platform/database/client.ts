import pg from 'pg';

const UNBOUND =
  'DATABASE_URL has channel_binding=require, but the server offers no SCRAM login that is bound to TLS';

/** The driver uses channel binding only where it is offered. This client hangs up where it is not, before any password is sent. */
export class Client extends pg.Client {
  constructor(config: pg.ClientConfig = {}) {
    super(config);
    if (!config.enableChannelBinding) return;
    let serverProved = false;
    const hangUp = (): unknown => this.connection.stream.destroy(new Error(UNBOUND));
    this.connection
      .on('authenticationCleartextPassword', hangUp)
      .on('authenticationMD5Password', hangUp)
      .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
        if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) hangUp();
      })
      .on('authenticationSASLFinal', () => (serverProved = true))
      // A server that lets anyone in has proved nothing of itself.
      .on('readyForQuery', () => serverProved || hangUp());
  }
}
