import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Layout } from '../../drawing/index.js';
import type { Turn } from '../api/types.js';
import type { Mover } from '../board/pieces.js';
import { mayAnimate, tween } from '../browser/motion.js';
import type { Snapshot } from './game-feed.js';
import { along, pathOf } from './move-path.js';
import { playSound } from './sound.js';
import { isOwnRoll } from './story.js';

/** What is on the screen, which trails the game while a turn is acted out. */
export interface Scene extends Snapshot {
  /** The seat whose turn is being acted out. */
  readonly acting: number | null;
  readonly faces: readonly number[];
  readonly tumbling: boolean;
  readonly mover: Mover | null;
}

/** Nobody should have to sit through a long run of other people's turns: past these, the pieces go straight to their cells. */
const MOST_ACTED = { turns: 4, throws: 4 };
/** A round of more turns than this is acted out faster. */
const UNHURRIED_TURNS = 4;
/** How many times faster than a player's own turn the computer's is. */
const BOT_HASTE = 1.5;
const TUMBLE_MS = 320;
const BREATH_MS = 100;

/** Acts out each new turn in order, and always comes to rest on the latest snapshot. `skip` goes there at once. */
export function usePlayback(snapshot: Snapshot, layout: Layout): [scene: Scene, skip: () => void] {
  const [scene, setScene] = useState(() => atRest(snapshot));
  const stage = useRef({ scene, latest: snapshot, running: null as AbortController | null }).current;

  const haste = Math.max(1, (snapshot.game.rules.turnsPerRound ?? 1) / UNHURRIED_TURNS) ** 0.5;

  function show(changes: Partial<Scene>): void {
    stage.scene = { ...stage.scene, ...changes };
    setScene(stage.scene);
  }

  function put(seat: number, cell: number): void {
    const { game } = stage.scene;
    const seats = game.seats.map((other) => (other.seat === seat ? { ...other, cell } : other));
    show({ game: { ...game, seats }, mover: null });
  }

  function skip(): void {
    stage.running?.abort();
    stage.running = null;
    show(atRest(stage.latest));
  }

  async function act(turn: Turn, seat: number, skipped: AbortSignal): Promise<void> {
    const during = (ms: number, draw?: (share: number) => void): Promise<void> =>
      tween(ms / haste / (turn.playedBy === 'bot' ? BOT_HASTE : 1), (share) => {
        skipped.throwIfAborted();
        draw?.(share);
      });

    for (const move of turn.moves.slice(0, MOST_ACTED.throws)) {
      show({ acting: seat, tumbling: true });
      playSound('die');
      await during(TUMBLE_MS);
      show({ faces: move.dice, tumbling: false });
      await during(BREATH_MS);
      for (const [step, leg] of pathOf(layout, move).entries()) {
        playSound(leg.kind, leg.kind === 'step' ? step : 0);
        await during(leg.ms, (share) => show({ mover: { seat, ...along(leg, share) } }));
      }
      put(seat, move.toCell);
    }
    await during(BREATH_MS);
  }

  async function catchUp(skipped: AbortSignal): Promise<void> {
    let othersActed = 0;
    for (;;) {
      const number = (stage.scene.turns.at(-1)?.number ?? 0) + 1;
      const turn = stage.latest.turns.find((candidate) => candidate.number === number);
      if (turn && !mayAnimate()) soundOut(turn);
      if (!turn || turn.seat === null || !mayAnimate()) return skip();
      if (isOwnRoll(turn, stage.latest.game) || othersActed++ < MOST_ACTED.turns)
        await act(turn, turn.seat, skipped);
      const lastMove = turn.moves.at(-1);
      if (lastMove) put(turn.seat, lastMove.toCell);
      show({ turns: [...stage.scene.turns, turn] });
    }
  }

  // Before the paint, so that no frame shows a turn's end before it is acted out.
  useLayoutEffect(() => {
    stage.latest = snapshot;
    if (stage.running) return;
    const { signal } = (stage.running = new AbortController());
    catchUp(signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }, [snapshot]);
  return [scene, skip];
}

/** Whoever wants no motion still hears the die, and what it led to. */
function soundOut({ moves }: Turn): void {
  const types = moves.flatMap(({ effects }) => effects).map(({ type }) => type);
  const jump = types.findLast((type) => type === 'snake' || type === 'ladder');
  if (moves.length > 0) playSound('die');
  if (jump) playSound(jump);
}

function atRest(snapshot: Snapshot): Scene {
  const faces = snapshot.turns.flatMap(({ moves }) => moves).at(-1)?.dice ?? [];
  return { ...snapshot, faces, acting: null, tumbling: false, mover: null };
}
