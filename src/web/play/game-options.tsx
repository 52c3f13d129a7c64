import type { VNode } from 'preact';
import { about, answer, api } from '../api/client.js';
import type { Game } from '../api/types.js';
import { ActionButton } from '../ui/action-button.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { nameAt } from '../ui/words.js';
import { sayFarewell } from './farewell.js';
import { aboutSeat, clearSeat, resign, type Table } from './table.js';

/** Autopilot, and the ways out of a game. */
export function GameOptions(table: Table): VNode | null {
  const { game, token, byLink, hostToken, refresh } = table;
  const playing = game.yourSeats.filter(
    (seat) => game.status === 'active' && game.seats[seat].status === 'playing',
  );
  const mayStop = hostToken !== null && !game.endReason;
  if (playing.length === 0 && !mayStop && !byLink) return null;

  return (
    <Fold
      title={t(playing.length > 0 ? 'options-for-player' : mayStop ? 'options-for-host' : 'options-for-link')}
      card
    >
      {playing.map((seat) => (
        <SeatOptions key={seat} table={table} seat={seat} />
      ))}
      {/* A player erases their name with their account. Someone who came by a link has only this. */}
      {byLink && (
        <ActionButton
          label={t('options-erase')}
          look="plain danger"
          question={t('options-erase-question')}
          onPress={() => clearSeat(game, game.yourSeats[0], token).then(() => sayFarewell('erased'))}
        />
      )}
      {mayStop && (
        <ActionButton
          label={t('options-stop')}
          look="plain danger"
          question={t('options-stop-question')}
          onPress={() => answer(api.POST('/games/{id}/abort', about(game.id, hostToken))).then(refresh)}
        />
      )}
    </Fold>
  );
}

function SeatOptions({ table: { game, token, refresh }, seat }: { table: Table; seat: number }): VNode {
  const name = nameAt(game, seat);
  const autopilot = !game.seats[seat].autopilot;
  const request = { ...aboutSeat(game, seat, token), body: { autopilot } };
  return (
    <fieldset>
      <legend class={game.yourSeats.length > 1 ? undefined : 'unseen'}>{name}</legend>
      <div class="row">
        {game.dice.source !== 'manual' && (
          <ActionButton
            label={t(autopilot ? 'options-autopilot-on' : 'options-autopilot-off')}
            question={autopilot ? autopilotQuestion(game, seat) : undefined}
            onPress={() => answer(api.PATCH('/games/{id}/seats/{seat}', request)).then(refresh)}
          />
        )}
        <ActionButton
          label={t('options-resign')}
          question={t('options-resign-question', { name })}
          onPress={() => resign(game, seat, token).then(refresh)}
        />
      </div>
    </fieldset>
  );
}

function autopilotQuestion(game: Game, seat: number): string {
  const othersRoll = game.seats.some(
    (other) => other.seat !== seat && other.status === 'playing' && other.kind !== 'bot' && !other.autopilot,
  );
  return t(othersRoll ? 'options-autopilot-question' : 'options-autopilot-alone', {
    name: nameAt(game, seat),
  });
}
