import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { AddressInfo } from 'node:net';
import { createApp } from './app.js';
import { connect } from './platform/database/index.js';
import { describeError, OperatorError, SECOND, type Foundations } from './platform/index.js';

/** How long requests in flight may take to finish once the server is told to stop. */
const GRACE = 10 * SECOND;

export interface Server {
  readonly app: NestFastifyApplication;
  stop(): Promise<void>;
}

/** Opens and migrates the database, then listens. */
export async function startServer(foundations: Omit<Foundations, 'database'>): Promise<Server> {
  const { config, log, clock } = foundations;
  const connection = await connect(config, log, clock);
  const app = await createApp({ ...foundations, database: connection.database });
  const http = app.getHttpServer();

  const stop = async (): Promise<void> => {
    // A kept-alive connection would otherwise hold the server open long after its last answer.
    const closingIdle = setInterval(() => http.closeIdleConnections(), 50);
    const closingAll = setTimeout(() => http.closeAllConnections(), GRACE);
    await app.close();
    clearInterval(closingIdle);
    clearTimeout(closingAll);
    await connection.close();
  };

  await app.init();
  try {
    await app.listen(config.port, config.host);
  } catch (error) {
    await stop();
    throw new OperatorError(
      `Cannot listen on ${config.host}:${config.port} (HOST and PORT): ${describeError(error)}`,
    );
  }
  config.port = (http.address() as AddressInfo).port;
  return { app, stop };
}
