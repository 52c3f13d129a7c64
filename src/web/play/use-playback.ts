import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Layout } from '../../drawing/index.js';
import type { Turn } from '../api/types.js';
import type { Mover } from '../board/pieces.js';
import { mayAnimate, pause, tween } from '../browser/motion.js';
import type { Snapshot } from './game-feed.js';
import { along, pathOf } from './move-path.js';

/** What is on the screen, which trails the game while a turn is acted out. */
export interface Scene extends Snapshot {
  /** The seat whose turn is being acted out. */
  readonly acting: number | null;
  readonly faces: readonly number[];
  readonly tumbling: boolean;
  readonly mover: Mover | null;
}

/** Nobody should have to sit through a long run of turns: past these, the pieces go straight to their cells. */
const MOST_ACTED = { turns: 4, throws: 4 };
const TUMBLE_MS = 450;
const BREATH_MS = 300;

/** Acts out each new turn in order, and always comes to rest on the latest snapshot. */
export function usePlayback(snapshot: Snapshot, layout: Layout): Scene {
  const [scene, setScene] = useState(() => atRest(snapshot));
  const stage = useRef({ scene, latest: snapshot, running: false }).current;

  function show(changes: Partial<Scene>): void {
    stage.scene = { ...stage.scene, ...changes };
    setScene(stage.scene);
  }

  async function act(turn: Turn, seat: number): Promise<void> {
    for (const move of turn.moves.slice(0, MOST_ACTED.throws)) {
      show({ acting: seat, tumbling: true });
      await pause(TUMBLE_MS);
      show({ faces: move.dice, tumbling: false });
      await pause(BREATH_MS);
      for (const leg of pathOf(layout, move))
        await tween(leg.ms, (share) => show({ mover: { seat, ...along(leg, share) } }));

      const { game } = stage.scene;
      const seats = game.seats.map((other) =>
        other.seat === seat ? { ...other, cell: move.toCell } : other,
      );
      show({ game: { ...game, seats }, mover: null });
    }
    show({ turns: [...stage.scene.turns, turn] });
    await pause(BREATH_MS);
  }

  async function catchUp(): Promise<void> {
    stage.running = true;
    for (let acted = 0; acted < MOST_ACTED.turns && mayAnimate(); acted++) {
      const number = (stage.scene.turns.at(-1)?.number ?? 0) + 1;
      const turn = stage.latest.turns.find((candidate) => candidate.number === number);
      if (!turn || turn.seat === null) break;
      await act(turn, turn.seat);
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
