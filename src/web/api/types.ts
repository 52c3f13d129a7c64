import type { components } from '../generated/api.js';

export type Schemas = components['schemas'];

export type Board = Schemas['Board'];
export type BoardInput = Schemas['BoardInput'];
export type Game = Schemas['Game'];
export type Seat = Schemas['Seat'];
export type Turn = Schemas['Turn'];
export type Fault = Schemas['FieldError'];
export type Problem = Schemas['Problem'];
