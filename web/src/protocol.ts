// What the page and the engine say to each other. The Go types of the same names document each field.
// This file is generated: go test ./internal/browser -run Types -update

/** Each call's argument and result. */
export interface Calls {
  addLine: [ListLine, Added];
  again: [Again, Frame];
  answer: [string, Step];
  asText: [string[], string];
  assign: [Assigning, Assigned];
  backup: [string, ProjectFile];
  boards: [string, Board[]];
  check: [Choice, Checked];
  checkAll: [ProjectPlace, CheckVerdict];
  complete: [string, Completions];
  excerpts: [ProjectFile, Excerpt[]];
  family: [SaveFile, string];
  grade: [Grading, Graded];
  handIn: [HandIn, Download];
  help: [string, Help];
  holds: [[SaveFile, SaveFile], boolean];
  import: [string, Starter];
  offer: [Record<string, never>, Welcome];
  open: [string, Opened];
  pack: [ProjectPlace, ProjectFile];
  playOut: [PlayOut, Outcome[]];
  prepare: [Choice, Record<string, never>];
  proofread: [ProjectPlace, Reading];
  publish: [Publishing, string];
  refineHint: [Record<string, never>, Step];
  resume: [Resume, Frame];
  retry: [Retry, Frame];
  review: [Reviewing, Step];
  set: [Setting, string];
  simulate: [Batch, Outcomes];
  source: [Record<string, never>, Starter[]];
  speak: [Reader, Record<string, never>];
  standing: [HandIn, Standing];
  start: [Start, Frame];
  stock: [Record<string, never>, Supplies];
  student: [string, string];
  sum: [Outcomes[], Fairness];
  titles: [string[], string[]];
  tried: [Record<string, never>, News[]];
  try: [Trial, Frame];
  welcome: [string, Welcome];
  worked: [Worked, Step];
}

export interface About {
  title: string;
  leader: string;
  turn: number;
  seed: string;
  daily?: string;
  repeat?: boolean;
  assignment?: string;
  student?: string;
  unaided?: boolean;
  retry?: boolean;
  outcome?: string;
  score: number;
}

export interface Added {
  text: string;
  subject: string;
  picture: string;
}

export interface Adventure {
  id: string;
  title: string;
  summary: string;
  tutorial?: boolean;
  mods?: string[];
  theme?: Record<string, string>;
}

export interface Advice {
  answers: string[];
  label: string;
  chance?: number;
  margin?: number;
  why?: string;
  close?: boolean;
}

export interface Again {
  sameSeed?: boolean;
  nextLevel?: boolean;
  scores: string;
  dailies: string[];
}

export interface Aids {
  keys?: string[];
  length?: number;
  once?: boolean;
  way_out?: WayOut;
  rows?: string[][];
  drawing?: string;
}

export interface Amount {
  most: number;
  step: number;
  suggested: number;
}

export interface Assigned {
  file: ProjectFile;
  page: string;
  marks: string;
}

export interface Assigning {
  folder?: string;
  rules?: string;
  preset?: string;
  plain: string;
  title: string;
  seed: number;
  dungeons: number;
  hints: boolean;
  marks?: Marks;
}

export interface Assignment {
  key: string;
  title: string;
  dungeons: number;
  look: Look | null;
  lead: Section[];
  reference: Section[];
}

export interface AssignmentTerms {
  title: string;
  seed: number;
  dungeons: number;
  hints: boolean;
  marks?: Marks;
}

export interface Balance {
  start: number;
  luck: number;
  choices: number;
  puzzles: number;
  luck_margin: number;
  choices_margin: number;
  puzzles_margin: number;
}

export interface Batch {
  folder?: string;
  rules?: string;
  preset?: string;
  first: number;
  games: number;
}

export interface Block {
  paragraph?: string;
  items?: string[];
}

export interface Board {
  adventure: string;
  name: string;
  entries: Entry[];
}

export interface CheckVerdict {
  faults?: Fault[];
  summary?: string[];
  met?: Meeting[];
  games: number;
  tests?: TestResult[];
}

export interface Checked {
  look?: Look;
  adventure?: Adventure;
  problem?: string;
  warnings?: string[];
  presets?: string[];
  presetNames?: string[];
  levels?: string[];
}

export interface Choice {
  adventure?: string;
  preset?: string;
  level?: number;
  mods?: string[];
  rules?: string[];
  draft?: number;
}

export interface Completions {
  head: string;
  words?: string[];
}

export interface Door {
  position?: [number, number];
  floor: number;
  rating: number;
  traits: string[];
  puzzle?: string;
  name: string;
  odds?: number;
  win?: number;
  partial?: boolean;
  chance?: Figure;
  terms?: Terms;
  hits?: number;
  blows?: number;
  short?: string;
  picture?: string;
  notes?: string[];
  weakTo?: string[];
  go?: string;
  why?: string;
}

export interface Download {
  name: string;
  data: string;
}

export interface End {
  outcome: string;
  text: string;
  score: number;
  statistics: Line[];
  standing: string;
  tutorial: boolean;
  news?: News[];
  again: boolean;
  nextLevel: number;
}

export interface Entry {
  place: number;
  score: number;
  leader: string;
  outcome: string;
  survivors: number;
  turns: number;
  seed: string;
  date: string;
}

export interface Excerpt {
  name: string;
  line: number;
  into: ProjectFile;
}

export interface Fairness {
  games: number;
  own: Total;
  usual?: Total;
  lead: Rate;
  beyondChance: boolean;
  unused?: string[];
}

export interface Fault {
  file: string;
  line: number;
  text: string;
  warning: boolean;
}

export interface Figure {
  text: string;
  tone: string;
}

export interface Foe {
  name: string;
  rating: number;
  traits: string[];
  hits_left: number;
  blows_left: number;
  round: number;
  phase?: string;
  terms?: Terms;
  lines?: string[];
  intent: Intent | null;
  title?: string;
  notes?: string[];
  picture?: string;
  hitsAtFirst?: number;
  blowsAtFirst?: number;
  rounds?: boolean;
  chance?: Figure;
  warning?: string;
}

export interface Frame {
  scene?: Scene;
  map?: GameMap;
  surroundings?: string[];
  shelves?: Shelf[];
  callings?: Line[];
  pack?: Thing[];
  here?: string[];
  title?: string;
  locales?: string;
  look?: Look;
  end?: End;
  hint?: Hint;
  stored?: Stored;
  failure?: string;
}

export interface GameMap {
  origin: [number, number];
  size: [number, number];
  party: [number, number];
  cells: number[][];
  tiles: Tile[];
  passages: boolean;
  places?: Place[];
}

export interface Gauge {
  label: string;
  value: number;
  most: number;
  danger: boolean;
  member: number;
  note: string;
  calling?: string;
  spent?: boolean;
}

export interface Goods {
  id: string;
  label: string;
  odds?: number;
  flees?: boolean;
  price?: number;
  cost?: Record<string, number>;
  worth?: number;
  hits?: number;
  ends?: string;
  odds_after?: number;
  doors?: Odds[];
  boss?: number;
  key: string;
  name: string;
  picture?: string;
  chance?: string;
  notes?: string[];
  purpose?: string;
  consequence?: string;
  warning?: string;
  retreat?: boolean;
  grave?: boolean;
  group: string;
  tags: string[];
  bonus?: number;
  break_chance?: number;
  shift?: Shift;
  count?: number;
  answer?: string;
  held?: number;
  lot?: Lot;
}

export interface Graded {
  table: string[][];
  csv: string;
  notes?: string[];
  site?: string;
  gradebook?: string;
  refusal?: string;
}

export interface Grading {
  assignment: string;
  handIns: string[];
  roster: string;
  column: string;
}

export interface HandIn {
  student: string;
  saves: string[];
}

export interface Help {
  topics: string[];
  names: string[];
  text: string;
}

export interface Hint {
  text: string;
  advice: Advice[];
}

export interface Intent {
  id: string;
  text: string;
  target: number;
  fullness: number;
  takes?: string;
  amount?: number;
  anger: number;
  heals: number;
  blows: number;
  effect?: string;
  flees: boolean;
}

export interface Line {
  label: string;
  text: string;
  id?: string;
}

export interface ListLine {
  file: ProjectFile;
  cells: [string, string];
}

export interface Listing {
  subject: string;
  kind: string;
  name: string;
  picture: string;
  isNew: boolean;
}

export interface Look {
  own: boolean;
  theme: Record<string, string>;
  ownColours: boolean;
  pictures: Record<string, string>;
  defaults: Record<string, string>;
  files: Record<string, string>;
  cast?: string[];
}

export interface Lot {
  count: number;
  price: number;
  answer: string;
}

export interface MarkedGame {
  dungeon: number;
  fault?: string;
  points: number;
  isBest: boolean;
}

export interface Marks {
  finished: number;
  gaveUp: number;
  rooms: number;
  escaped: number;
  score: number;
  fullScore: number;
  countsMean: boolean;
}

export interface Meeting {
  subject: string;
  games: number;
}

export interface Method {
  receiver: string;
  name: string;
  params: string;
  returns: string;
  doc: string;
}

export interface Moment {
  at: number;
  turn: number;
  prompt: string;
  played: string;
  better: string;
  lost: number;
  margin: number;
  heading: string;
  situation: string;
  played_text: string;
  better_text: string;
  why: string;
}

export interface Move {
  way: string;
  answer: string;
}

export interface News {
  kind: string;
  text: string;
  tone: string;
  picture?: string;
}

export interface Odds {
  name: string;
  odds?: number;
  win?: number;
  partial?: boolean;
  chance?: Figure;
}

export interface Opened {
  mod?: boolean;
  rules?: boolean;
  assignment?: Assignment;
  saves?: Stored[];
}

export interface Option {
  id: string;
  label: string;
  odds?: number;
  flees?: boolean;
  price?: number;
  cost?: Record<string, number>;
  worth?: number;
  hits?: number;
  ends?: string;
  odds_after?: number;
  doors?: Odds[];
  boss?: number;
  key: string;
  name: string;
  picture?: string;
  chance?: string;
  notes?: string[];
  purpose?: string;
  consequence?: string;
  warning?: string;
  retreat?: boolean;
  grave?: boolean;
}

export interface Outcome {
  won?: boolean;
  progress?: number;
  cause?: string;
  prompts: number;
}

export interface Outcomes {
  own: Side;
  usual?: Side;
  unused?: string[];
}

export interface Place {
  look: string;
  symbol: string;
  picture: string;
  name: string;
  east?: boolean;
  south?: boolean;
  go: string;
}

export interface PlayOut {
  content: string;
  task: string;
}

export interface Point {
  at: number;
  turn: number;
  chance: number;
  margin: number;
}

export interface ProjectFile {
  path: string;
  text: string;
  data?: string;
}

export interface ProjectPlace {
  folder?: string;
  rules?: string;
  preset?: string;
}

export interface Publishing {
  folder?: string;
  rules?: string;
  preset?: string;
  plain: string;
}

export interface Rate {
  share: number;
  interval: [number, number];
}

export interface Reader {
  wants: string[];
  texts: string[];
}

export interface Reading {
  faults?: Fault[];
  name?: string;
  look?: Look;
  things?: Listing[];
  changes?: string[];
  numbers?: Record<string, string>;
  marks: Marks;
}

export interface Records {
  scores: string;
  dailies: string[];
}

export interface Resume {
  name: string;
  text: string;
  scores: string;
  dailies: string[];
  locales?: string;
}

export interface Retry {
  name: string;
  text: string;
  at: number;
}

export interface Review {
  adventure: string;
  outcome: string;
  ending?: string;
  verdict?: string;
  summary?: string;
  account?: Share[];
  measure: string;
  start: number;
  luck: number;
  choices: number;
  puzzles: number;
  luck_margin: number;
  choices_margin: number;
  puzzles_margin: number;
  progress?: Balance;
  caption?: string;
  curve: Point[];
  moments: Moment[];
  best_luck?: Swing;
  worst_luck?: Swing;
  notes?: string[];
  partial?: boolean;
  play_outs: number;
}

export interface Reviewing {
  name: string;
  text: string;
  rough: boolean;
}

export interface SaveFile {
  name: string;
  text: string;
}

export interface Scene {
  type: string;
  id: string;
  text: string;
  options: Option[];
  answers?: string[];
  script?: string;
  data?: unknown;
  amount?: Amount;
  aids?: Aids;
  goods?: Goods[];
  state: State;
  news?: News[];
  tips?: News[];
  path?: [number, number][];
  subject?: string;
  question: string;
  freeText: boolean;
  takesNothing: boolean;
  moves?: Move[];
  footnote?: string;
  compares: boolean;
  oddsNote?: string;
  status: Status;
  fallen?: string[];
}

export interface Section {
  title: string;
  blocks: Block[];
}

export interface Setting {
  file: ProjectFile;
  key: string;
  value: string;
  isText?: boolean;
}

export interface Share {
  points: number;
  margin: number;
  figure: string;
  text: string;
}

export interface Shelf {
  id: string;
  name: string;
  selling: boolean;
  goods: Goods[];
}

export interface Shift {
  w?: number;
  d?: number;
  a?: number;
  c?: number;
  w_percent?: number;
  a_percent?: number;
  c_percent?: number;
  blows?: number;
  grants?: string;
}

export interface Side {
  won: boolean[];
  losses: Record<string, number>;
}

export interface Speech {
  code: string;
  languages: string[];
  texts: Record<string, string[]>;
}

export interface Standing {
  mark: string;
  most: string;
  games: MarkedGame[];
}

export interface Start {
  choice?: Choice;
  seed?: string;
  daily?: boolean;
  student?: string;
  dungeon?: number;
  scores: string;
  dailies: string[];
}

export interface Starter {
  name: string;
  description: string;
  files: ProjectFile[];
}

export interface State {
  turn: number;
  position: [number, number];
  floor: number;
  foe?: Foe;
  doors?: Door[];
}

export interface Status {
  counts?: Line[];
  lines?: Line[];
  gauges?: Gauge[];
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

export interface Stored {
  name: string;
  text: string;
  whole: boolean;
  score?: string;
  daily?: string;
  about: About;
}

export interface Supplies {
  scaffolds: [Starter, Starter];
  examples: Starter[];
  relic: ProjectFile[];
  game: ProjectFile[];
  presets: string[];
  pictures: string[];
  schema: string;
  methods: Method[];
}

export interface Swing {
  at: number;
  until: number;
  turn: number;
  points: number;
  margin: number;
  heading: string;
  text: string;
}

export interface Terms {
  w: number;
  d: number;
  c: number;
  a: number;
  futile?: boolean;
}

export interface TestResult {
  name: string;
  file: string;
  passed: boolean;
  error?: string;
}

export interface Thing {
  group: string;
  picture: string;
  name: string;
  count: number;
  look: string;
}

export interface Tile {
  look: string;
  symbol: string;
  picture: string;
  name: string;
  east?: boolean;
  south?: boolean;
}

export interface Total {
  share: number;
  interval: [number, number];
  wins: number;
  losses: Record<string, number>;
}

export interface Trial {
  folder?: string;
  rules?: string;
  preset?: string;
  subject: string;
}

export interface WayOut {
  answer: string;
  label: string;
}

export interface Welcome {
  version: string;
  adventures: Adventure[];
  published: boolean;
  family: string;
  assignment?: Assignment;
  look: Look | null;
}

export interface Worked {
  study: number;
  task: number;
  result: Outcome[];
  givesUp?: boolean;
}
