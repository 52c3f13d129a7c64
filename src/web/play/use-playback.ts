import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Layout } from '../../drawing/index.js';
import type { Turn } from '../api/types.js';
import type { Mover } from '../board/pieces.js';
import { mayAnimate, pause, tween } from '../browser/motion.js';
import type { Snapshot } from './game-feed.js';
import { along, pathOf } from './move-path.js';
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
const TUMBLE_MS = 450;
const BREATH_MS = 300;

/** Acts out each new turn in order, and always comes to rest on the latest snapshot. */
export function usePlayback(snapshot: Snapshot, layout: Layout): Scene {
  const [scene, setScene] = useState(() => atRest(snapshot));
  const stage = useRef({ scene, latest: snapshot, running: false }).current;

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

  async function act(turn: Turn, seat: number): Promise<void> {
    for (const move of turn.moves.slice(0, MOST_ACTED.throws)) {
      show({ acting: seat, tumbling: true });
      await pause(TUMBLE_MS / haste);
      show({ faces: move.dice, tumbling: false });
      await pause(BREATH_MS / haste);
      for (const leg of pathOf(layout, move))
        await tween(leg.ms / haste, (share) => show({ mover: { seat, ...along(leg, share) } }));
      put(seat, move.toCell);
    }
    await pause(BREATH_MS / haste);
  }

  async function catchUp(): Promise<void> {
    stage.running = true;
    let othersActed = 0;
    while (mayAnimate()) {
      const number = (stage.scene.turns.at(-1)?.number ?? 0) + 1;
      const turn = stage.latest.turns.find((candidate) => candidate.number === number);
      if (!turn || turn.seat === null) break;
      if (isOwnRoll(turn, stage.latest.game) || othersActed++ < MOST_ACTED.turns) await act(turn, turn.seat);
      const lastMove = turn.moves.at(-1);
      if (lastMove) put(turn.seat, lastMove.toCell);
      show({ turns: [...stage.scene.turns, turn] });
    }
    show(atRest(stage.latest));
    stage.running = false;
  }

  // Before the paint, so that Roll is never offered for a turn that is already played.
  useLayoutEffect(() => {
    stage.latest = snapshot;
    if (!stage.running) void catchUp();
  }, [snapshot]);
  return scene;
}

function atRest(snapshot: Snapshot): Scene {
  const faces = snapshot.turns.flatMap(({ moves }) => moves).at(-1)?.dice ?? [];
  return { ...snapshot, faces, acting: null, tumbling: false, mover: null };
}
