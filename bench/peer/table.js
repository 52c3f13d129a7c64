import { once } from 'node:events';
import WebSocket from 'ws';
import { Connection } from '../rig/connection.js';

/* Socket.IO's packets, written by hand so that the peer's load is as light as Ladderpost's. */
const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40/ladders,', '42/ladders,'];

/**
 * Plays boardgame.io in the way that costs it least: one WebSocket serves both seats and all the table's
 * games, so each move is sent to one client only.
 */
export async function peerTable(port) {
  const lobby = new Connection(port);
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  let answer;
  socket.on('message', (bytes) => {
    const packet = bytes.toString();
    if (packet.startsWith(EVENT)) answer(JSON.parse(packet.slice(EVENT.length))[2]);
    else if (packet.startsWith(CONNECT)) socket.emit('joined');
    else if (packet.startsWith(OPEN)) socket.send(CONNECT);
    else if (packet === PING) socket.send(PONG);
  });
  await once(socket, 'joined');

  const ask = (...event) =>
    new Promise((resolve) => {
      answer = resolve;
      socket.send(EVENT + JSON.stringify(event));
    });

  let matchID, state;
  const credentials = [];
  return {
    async begin() {
      ({ matchID } = await lobby.json('POST', '/games/ladders/create', { body: { numPlayers: 2 } }));
      for (const [seat, playerName] of ['Ada', 'Ben'].entries()) {
        const body = { playerID: String(seat), playerName };
        const joined = await lobby.json('POST', `/games/ladders/${matchID}/join`, { body });
        credentials[seat] = joined.playerCredentials;
      }
      ({ state } = await ask('sync', matchID, null));
      return matchID;
    },
    async turn() {
      const playerID = state.ctx.currentPlayer;
      const payload = { type: 'roll', args: [], playerID, credentials: credentials[playerID] };
      state = await ask('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
      return !state.ctx.gameover;
    },
    close() {
      lobby.close();
      socket.terminate();
    },
  };
}
