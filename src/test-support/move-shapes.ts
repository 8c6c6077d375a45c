import { PEGS, solve, tower, type DiskMove } from 'ngx-hanoi/core';

/** Writes one move, given its pegs, its disk and its number from 1. */
export type WriteMove = (from: string, to: string, disk: number, step: number) => string;

/** A way to write a list of moves. Pegs are A, B and C, one move a line, unless it says otherwise. */
export interface Shape {
  readonly move: WriteMove;
  readonly pegs?: string;
  readonly join?: string;
  readonly head?: string;
  readonly foot?: string;
}

export const solution = (disks: number) => [...solve(tower(disks, 'A'), tower(disks, 'C'))];

export function write(shape: Shape, moves: readonly DiskMove[] = solution(3)): string {
  const { move, pegs = 'A B C', join = '\n', head = '', foot = '' } = shape;
  const names = pegs.split(' ');
  const written = moves.map(({ from, to, disk }, index) =>
    move(names[PEGS.indexOf(from)], names[PEGS.indexOf(to)], disk, index + 1),
  );
  return head + written.join(join) + foot;
}

/** `F` and `T` in braces stand for the pegs, `D` and `d` for the disk from 1 and 0, `N` for the step. */
export function shape(pattern: string, more: Omit<Shape, 'move'> = {}): Shape {
  const move: WriteMove = (F, T, D, N) =>
    pattern.replace(/\{([FTDdN])\}/g, (_, key: 'F') => `${{ F, T, D, d: D - 1, N }[key]}`);
  return { move, ...more };
}

const SENTENCE = 'Move disk {D} from {F} to {T}';
const [ONE, ZERO] = [{ pegs: '1 2 3' }, { pegs: '0 1 2' }];
const LITERAL = { head: '[', join: ', ', foot: ']' };

export const SHAPES: Readonly<Record<string, Shape>> = {
  rods: shape('Move disk {D} from rod {F} to rod {T}'),
  passive: shape('Disk {D} moved from {F} to {T}.'),
  capitals: shape('MOVE DISK {D} FROM PEG {F} TO PEG {T}'),
  'top disk': shape('Move top disk from tower {F} to tower {T}', ONE),
  'an article and numbers': shape('Move a disk from pole {F} to pole {T}', ONE),
  'an article first': shape('A disk goes from {F} to {T}'),
  'roles as labels': shape('Move disk {D} from source {F} to destination {T}'),
  'roles as labels of numbers': shape('source: {F}, target: {T}', ONE),
  'roles in full': shape(SENTENCE, { pegs: 'Source Auxiliary Destination' }),
  'role initials': shape(SENTENCE, { pegs: 'S A D' }),
  'bare roles': shape('{F} {T}', { pegs: 'source spare target' }),
  'places with nouns': shape('Move from the {F} peg to the {T} peg', { pegs: 'left center right' }),
  'roles that look like a header': shape('{F} to {T}', { pegs: 'start middle end' }),
  'step of a total': shape('Move {N} of 7: {F} -> {T}'),
  'a spare peg': shape('Move disk {D} from {F} to {T} using B'),
  'a title like a move': shape('Moving disk from {F} to {T}', {
    head: 'Moving tower from A to C\n',
  }),
  'place initials': shape('{F}->{T}', { pegs: 'L M R' }),
  XYZ: shape('{F} --> {T}', { pegs: 'X Y Z' }),
  'small xyz': shape('move {D} from {F} to {T}', { pegs: 'x y z' }),
  colours: shape(SENTENCE, { pegs: 'red green blue' }),
  cities: shape('{F} -> {T}', { pegs: 'Paris Rome Oslo' }),
  'Roman numerals': shape(SENTENCE, { pegs: 'I II III' }),
  'T1 and D1': shape('D{D}: T{F} -> T{T}', ONE),
  'joined nouns': shape('move disk{D} from peg{F} to peg{T}'),
  underscores: shape('tower_{F} => tower_{T}', { pegs: 'a b c' }),
  quotes: shape("Move the disk {D} from '{F}' to '{T}'"),
  'smart quotes': shape('Move disk {D} from “{F}” to “{T}”'),
  'no-break spaces': shape('Move\u00a0disk\u00a0{D} from\u00a0{F} to\u00a0{T}'),
  'full width': shape('{F}　→　{T}', { pegs: '１ ２ ３' }),
  'disks from 0': shape('Move disk {d} from {F} to {T}', ZERO),
  'disk last': shape('{F} -> {T} (disk {D})'),
  'bare disk last': shape('{F} {T} {D}'),
  'disk sign': shape('Move disk #{D} from {F} to {T}'),
  'no disk noun': shape('Move {D} from {F} to {T}', ONE),
  'move number': shape('Move {N}: {F} to {T}'),
  'move number and disk': shape('Move {N}: disk {D} from {F} to {T}', ONE),
  'step of steps': shape('[{N}] disk {D}: {F} -> {T}'),
  'step word': shape('Step {N} - Move disk {D} from {F} to {T}'),
  'step with bracket': shape('{N}) {F} {T}', ONE),
  'four bare numbers': shape('{N} {D} {F} {T}', ONE),
  'bare triples': shape('{D} {F} {T}', ONE),
  'disk with letters': shape('{D} {F} {T}'),
  'numbered arrows with disks': shape('{F} --{D}--> {T}', ONE),
  'take and put': shape('Take disk {D} off {F} and put it on {T}'),
  'target first': shape('Move disk {D} to {T} from {F}'),
  'target first in numbers': shape('Put disk {D} onto peg {T} from peg {F}', ONE),
  'back arrow': shape('{T} <- {F}'),
  'back arrow in numbers': shape('{T} ← {F}', ONE),
  'target only': shape('Move disk {D} to {T}'),
  'dots as style': shape('Moving disk {D} from {F} to {T}...'),
  'log lines': shape('2024-05-01 10:00:00,123 INFO Move disk {D} from {F} to {T}'),
  'tagged lines': shape('[INFO] hanoi: {F} -> {T}'),
  calls: shape('move({F}, {T})', { pegs: 'a b c' }),
  'calls with disks': shape('move({D}, "{F}", "{T}");'),
  'game log': shape('{Disk {D}: {F} → {T}}'),
  'double spaced': shape(SENTENCE, { join: '\n\n' }),
  'old Mac lines': shape(SENTENCE, { join: '\r' }),
  'piped prompt': shape(SENTENCE, { head: 'Enter the number of disks: ' }),
  'shell session': shape(SENTENCE, {
    head: '$ python3 hanoi.py\nTower of Hanoi\n==============\n',
    foot: '\nTotal moves: 7\n\nProcess finished with exit code 0',
  }),
  'closing sentence': shape(SENTENCE, { foot: '\nAll disks moved from A to C.' }),
  'opening sentence': shape('{F} -> {T}', { head: 'Solving from A to C using B\n' }),
  'echoed call': shape('{F} {T}', { head: ">>> hanoi(3, 'A', 'C', 'B')\n", foot: '\n>>>' }),
  'count last': shape('{F} {T}', { ...ONE, foot: '\n7' }),
  'judge case': shape('{F} {T}', { head: 'Case #1:\n' }),
  bullets: shape('- Move disk {D} from {F} to {T}'),
  'bold list': shape('{N}. Move **Disk {D}** from **Peg {F}** to **Peg {T}**.'),
  'bold steps': shape('**Step {N}:** `{F}` ➡️ `{T}`'),
  'one marker': shape('1. {F} → {T}'),
  headings: shape('### Step {N}: Move disk {D} from {F} to {T}', { join: '\n\n' }),
  LaTeX: shape('\\item ${F} \\rightarrow {T}$', { head: '\\begin{enumerate}\n' }),
  'LaTeX on a line': shape('{F} \\to {T}', { head: '$$', join: ',\\; ', foot: '$$' }),
  'Markdown table': shape('| {N} | {D} | {F} | {T} |', {
    head: '| Step | Disk | From | To |\n|---|---|---|---|\n',
  }),
  'table of arrows': shape('| {N} | Disk {D} | {F} → {T} |', {
    head: '| # | Disk | Move |\n|:-:|:-:|:-:|\n',
  }),
  'table with target first': shape('{T},{F},{D}', { ...ONE, head: 'to,from,disk\n' }),
  'table of roles': shape('{D}\t{T}\t{F}', { head: 'Disk\tDestination\tSource\n' }),
  'aligned table': shape('{N}     {D}     {F}     {T}', {
    ...ZERO,
    head: 'Move  Disk  From  To\n',
  }),
  'German table': shape('{D};{F};{T}', { head: 'Scheibe;Von;Nach\n' }),
  'JSON objects': shape('{"disk": {D}, "from": "{F}", "to": "{T}"}', LITERAL),
  'JSON with sorted keys': shape('{"dest": {T}, "disk": {D}, "src": {F}}', { ...ZERO, ...LITERAL }),
  'JSON lines': shape('{"step":{N},"from":{F},"to":{T},"disk":{D}}', ONE),
  'pretty objects': shape('  {\n    "to": "{T}",\n    "from": "{F}"\n  }', {
    head: '[\n',
    join: ',\n',
    foot: '\n]',
  }),
  'pretty arrays': shape('  [\n    {D},\n    {F},\n    {T}\n  ]', {
    ...ZERO,
    head: '[\n',
    join: ',\n',
    foot: '\n]',
  }),
  YAML: shape('- disk: {D}\n  from: {F}\n  to: {T}', { head: 'moves:\n' }),
  'wrapped JSON': shape('["{F}","{T}"]', { head: '{"moves":[', join: ',', foot: ']}' }),
  'strings in a list': shape('"{F}->{T}"', LITERAL),
  'sentences in a list': shape("'Move disk {D} from {F} to {T}'", LITERAL),
  Haskell: shape('({F},{T})', { ...ONE, ...LITERAL, join: ',' }),
  Lisp: shape('({F} {T})', { head: '(', join: ' ', foot: ')' }),
  Prolog: shape('{F}-{T}', { pegs: 'a b c', head: 'Moves = [', join: ', ', foot: '].' }),
  records: shape('Move(disk={D}, src={F}, dst={T})', { ...ZERO, ...LITERAL }),
  XML: shape('<move disk="{D}" from="{F}" to="{T}"/>'),
  'sentences on a line': shape(SENTENCE, { join: '. ', foot: '.' }),
  'sentences run together': shape(SENTENCE, { ...ONE, join: ' ' }),
  'steps on a line': shape('{N}. {F}→{T}', { join: ' ' }),
  'bracketed steps on a line': shape('{N}) {F}-{T}', { join: ' ' }),
  'disks last on a line': shape('{F}→{T} (disk {D})', { join: ', ' }),
  'numbered arrows on a line': shape('{F}->{T}', { ...ONE, join: ' ' }),
  'dashes on a line': shape('{F}-{T}', { ...ONE, join: ', ' }),
  'pairs with semicolons': shape('{F},{T}', { ...ZERO, join: '; ' }),
  'flat numbers': shape('{F} {T}', { ...ONE, join: ' ' }),
  'joined digits': shape('{F}{T}', { ...ONE, join: ' ' }),
  'joined small letters': shape('{F}{T}', { pegs: 'a b c', join: ',' }),
  'compact triples': shape('{D}{F}{T}', { join: ' ' }),
  'a lead-in': shape('{F}→{T}', { head: 'Sure, the moves are: ', join: ', then ', foot: '.' }),
  French: shape('Déplacer le disque {D} de la tour {F} vers la tour {T}'),
  German: shape('Bewege Scheibe {D} von Stab {F} nach Stab {T}', ONE),
  Italian: shape('Sposta il disco {D} da {F} a {T}', ONE),
  'Spanish in small letters': shape('mover disco {D} de {F} a {T}', { pegs: 'a b c' }),
  'Spanish roles': shape('Mover disco de {F} a {T}', { pegs: 'origen auxiliar destino' }),
  Portuguese: shape('Mova o disco {D} da haste {F} para a haste {T}'),
  Polish: shape('Przenieś krążek {D} z {F} na {T}'),
  Finnish: shape('Siirrä kiekko {D} tangosta {F} tankoon {T}', ONE),
  Turkish: shape("Disk {D}: {F}'dan {T}'ye taşı"),
  Russian: shape('Переложить диск {D} со стержня {F} на стержень {T}', ONE),
  Chinese: shape('第{N}步：将{D}号盘子从{F}移动到{T}'),
  Japanese: shape('円盤{D}を{F}から{T}へ移動'),
  'Japanese with target first': shape('{T}へ{F}から移動'),
  Korean: shape('{D}번 원반을 {F}에서 {T}로 이동'),
  Hindi: shape('डिस्क {D} को {F} से {T} पर ले जाएं'),
  Arabic: shape('انقل القرص {D} من {F} إلى {T}'),
};
