// What the page and the engine say to each other. internal/browser documents each type, and docs/json.md the Prompt.

/** Each call's argument and result. */
export interface Calls {
  welcome: [string, Welcome];
  check: [Choice, Checked];
  open: [string, Opened];
  start: [Start & Records, Frame];
  resume: [SaveFile & Records, Frame];
  again: [Again & Records, Frame];
  retry: [SaveFile & { at: number }, Frame];
  answer: [string, Step];
  refineHint: [Record<string, never>, Step];
  review: [SaveFile & { rough: boolean }, Step];
  worked: [{ study: number; task: number; result: PlayedOut }, Step];
  playOut: [{ content: string; task: string }, PlayedOut];
  complete: [string, Completions];
  help: [string, Help];
  boards: [string, Board[]];
  student: [string, Student];
  handIn: [{ student: string; saves: string[] }, { name: string; data: string }];
}

export interface Welcome {
  version: string;
  adventures: Adventure[];
  published: boolean;
  assignment?: Assignment;
}

export interface Adventure {
  id: string;
  title: string;
  summary: string;
  tutorial?: true;
  mods?: string[];
}

export interface Choice {
  adventure?: string;
  preset?: string;
  level?: number;
  mods?: string[];
  rules?: string[];
}

export interface Checked {
  adventure?: Adventure;
  problem?: string;
  warnings?: string[];
  presets?: string[];
  levels?: string[];
}

export interface Opened {
  mod?: true;
  rules?: true;
  assignment?: Assignment;
  save?: { text: string; about: About };
}

export interface Start {
  choice?: Choice;
  seed?: string;
  daily?: boolean;
  student?: string;
  dungeon?: number;
}

export interface Again {
  sameSeed?: boolean;
  nextLevel?: boolean;
}

export interface About {
  title: string;
  leader: string;
  turn: number;
  seed: string;
  daily?: string;
  assignment?: string;
  student?: string;
  unaided?: true;
  retry?: true;
  outcome?: Outcome;
  score: number;
}

export type Outcome = "won" | "lost";

export interface Frame {
  events?: GameEvent[];
  prompt?: Prompt;
  scene?: Scene;
  end?: End;
  hint?: Hint;
  stored?: Stored;
  failure?: string;
}

export interface GameEvent {
  kind: string;
  text: string;
}

export interface Stored {
  name: string;
  text: string;
  whole: boolean;
  score?: string;
  daily?: string;
  about: About;
}

export interface Prompt {
  id: string;
  answers: string[];
  amount?: { most: number; step: number; suggested: number };
  state: {
    turn: number;
    position: Position;
    floor: number;
    foe?: { rating: number; hits_left: number; blows_left: number; round: number; intent: { target: number } | null };
  };
}

export type Position = [row: number, column: number];

export interface Scene {
  title: string;
  question: string;
  options?: Option[];
  counts?: Line[];
  lines?: Line[];
  anger?: Gauge;
  party?: Member[];
  fallen?: string[];
  doors?: Door[];
  map?: GameMap;
  foe?: Foe;
  shop?: { shelves: Shelf[] };
}

export interface Line {
  label: string;
  text: string;
}

export interface Gauge {
  label: string;
  value: number;
  most: number;
  danger: boolean;
}

export interface Member extends Gauge {
  id: number;
  calling: string;
  skill: string;
}

export interface Door {
  name: string;
  rating: number;
  chance: number;
  partial?: true;
  traits?: string[];
  position?: Position;
}

export interface GameMap {
  origin: Position;
  cells: number[][];
  tiles: Tile[];
  passages: boolean;
  inWords: string;
}

export interface Tile {
  look: "unseen" | "solid" | "floor" | "trodden" | "door" | "exit" | "person" | "stairs" | "place" | "thing" | "creature";
  symbol: string;
  name: string;
  east?: true;
  south?: true;
}

export interface Foe {
  name: string;
  rounds: boolean;
  chance: number;
  traits?: string[];
  threat?: string[];
}

export interface Option {
  answer: string;
  key: string;
  name: string;
  odds?: string;
  notes?: string[];
  purpose?: string;
  after?: number[];
  retreat?: true;
  grave?: true;
}

export interface Shelf {
  name: string;
  selling: boolean;
  wares: Ware[];
}

export interface Ware extends Option {
  id: string;
  count: number;
  gold: number;
  held: number;
}

export interface End {
  outcome: Outcome;
  text: string;
  score: number;
  statistics: Line[];
  standing: string;
  again: boolean;
  nextLevel: number;
  tutorial: boolean;
}

export interface Completions {
  head: string;
  words?: string[];
}

export interface Help {
  topics: string[];
  text: string;
}

export interface Board {
  name: string;
  entries: { place: number; score: number; leader: string; outcome: string; turns: number; seed: string; date: string }[];
}

export interface Assignment {
  key: string;
  title: string;
  lead: Section[];
  reference: Section[];
}

export interface Section {
  title: string;
  blocks: { paragraph?: string; items?: string[] }[];
}

export interface Student {
  id: string;
  seeds: string[];
}

export interface SaveFile {
  name: string;
  text: string;
}

export interface Records {
  scores: string;
  dailies: string[];
}

export interface Step {
  study: number;
  content?: string;
  tasks?: string[];
  progress: number;
  review?: Review;
  done: boolean;
  frame?: Frame;
  hint?: Hint;
}

export type PlayedOut = { won?: true; cause?: string; prompts: number }[];

export interface Hint {
  text: string;
  advice: { label: string; chance?: number; margin?: number; close?: true }[] | null;
}

export interface Review {
  summary?: string;
  curve: Point[];
  moments: Moment[];
  best_luck?: Swing;
  worst_luck?: Swing;
  notes?: string[];
  partial?: true;
  play_outs: number;
}

export interface Point {
  at: number;
  turn: number;
  chance: number;
  margin: number;
}

export interface Moment {
  at: number;
  turn: number;
  lost: number;
  margin: number;
  situation: string;
  played_text: string;
  better_text: string;
  why: string;
}

export interface Swing {
  turn: number;
  points: number;
  text: string;
}
