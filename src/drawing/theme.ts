export const PICTURE_STYLES = ['screen', 'print'] as const;
export type PictureStyle = (typeof PICTURE_STYLES)[number];

export const INK = '#2b2a33';
export const WHITE = '#fff';
export const ONWARD = '#1c6b34';
export const BACKWARD = '#a8281a';

export interface Skin {
  readonly body: string;
  readonly markings: string;
  readonly outline: string;
}

export interface Theme {
  readonly frame: string;
  /** Lettering on the frame. */
  readonly caption: string;
  /** Cells take these in turn, along the diagonals. */
  readonly cells: readonly string[];
  readonly cellEdge: string;
  /** Between one row and the next, except where the way turns. */
  readonly wall: string;
  readonly start: string;
  readonly goal: string;
  /** Cells past a lowered goal. */
  readonly unused: string;
  readonly wood: string;
  readonly woodEdge: string;
  readonly shadows: boolean;
  readonly skins: readonly Skin[];
  readonly poison: Skin;
}

const SKINS: readonly Skin[] = [
  { body: '#3f9e58', markings: '#e4f29a', outline: '#1c4f2c' },
  { body: '#e0523f', markings: '#ffe3ad', outline: '#772016' },
  { body: '#2f8fc6', markings: '#d2f0fa', outline: '#15456a' },
  { body: '#f2a227', markings: '#8a3d17', outline: '#713710' },
  { body: '#d9608f', markings: '#ffe2ec', outline: '#772448' },
  { body: '#1aa39a', markings: '#fff0b3', outline: '#0b504d' },
  { body: '#8f6cc9', markings: '#f1e4ff', outline: '#432b73' },
];

export const THEMES: Readonly<Record<PictureStyle, Theme>> = {
  screen: {
    frame: '#1f3f4a',
    caption: '#fdf5e1',
    cells: ['#fdf6e3', '#d9ebdc', '#fdf6e3', '#fbdfc3', '#fdf6e3', '#d8e8f0'],
    cellEdge: '#e6dcc3',
    wall: '#9fb0a6',
    start: '#fdf6e3',
    goal: '#ffd45e',
    unused: '#c3cbca',
    wood: '#dfa85f',
    woodEdge: '#69411c',
    shadows: true,
    skins: SKINS,
    poison: { body: '#2d2438', markings: '#c2f53d', outline: '#120d19' },
  },
  print: {
    frame: WHITE,
    caption: INK,
    cells: [WHITE],
    cellEdge: '#b9b9b9',
    wall: INK,
    start: WHITE,
    goal: WHITE,
    unused: '#eee',
    wood: WHITE,
    woodEdge: '#69411c',
    shadows: false,
    skins: SKINS.map(({ body, outline }) => ({ body: WHITE, markings: body, outline })),
    poison: { body: WHITE, markings: INK, outline: INK },
  },
};

/** Attributes of what a snake or ladder casts on the board. */
export const SHADOW = { colour: '#1f2a30', opacity: '0.18', transform: 'translate(3 5)' } as const;
