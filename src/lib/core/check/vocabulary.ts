/** What a word or mark says about the values around it. */
export type Sense =
  | 'from'
  | 'fromAfter'
  | 'to'
  | 'back'
  | 'via'
  | 'disk'
  | 'disks'
  | 'peg'
  | 'step'
  | 'verb'
  | 'filler'
  | 'open'
  | 'close'
  | 'dots';

// The words are only hints: a list in a language that is missing here is read by its columns.
const SENSES: Readonly<Partial<Record<Sense, string>>> = {
  from: 'from frm off of von vom de del desde depuis du da dal dalla van från fra od ze из с со от з від از من מ από từ dari 从 從 由 自',
  fromAfter: 'から 에서 से dan den',
  to: 'to onto into towards toward nach auf zu zum zur vers à au sur hacia hasta al alla para naar till til na do на в до към إلى الى به đến sang ke 到 至 rightarrow longrightarrow xrightarrow mapsto implies rarr gt',
  back: 'leftarrow longleftarrow gets larr',
  via: 'via using through über usando',
  disk: 'disk disc ring plate piece disco disque scheibe schijf dysk krążek skiva диск кольцо',
  disks:
    'disks discs rings plates pieces discos dischi disques scheiben schijven dysków krążków диски дисков диска subtower',
  peg: 'peg rod pole post tower stack pillar pin needle column stick spindle position torre poste varilla pino haste tour tige piquet stab turm stange toren стержня стержень',
  step: 'step paso passo étape schritt zug stap krok шаг ход',
  verb: 'move moving take put place shift transfer carry swap repeat undo',
  filler:
    'the then next finally lastly now and top topmost again no nr id text textbf mathrm mathbf texttt quad li br td tr ul ol',
};

/** Names of pegs by place or role, for the first, second and third peg. */
const PEG_WORDS = [
  'left l source src start origin orig initial init begin beg first one links gauche izquierda esquerda sinistra origen origem origine quelle départ 左 甲',
  'middle mid center centre m aux auxiliary auxillary spare helper help temp tmp temporary buffer intermediate inter extra other second two mitte milieu centro medio meio auxiliar auxiliaire 中 乙',
  'right r destination dest dst target tgt goal end finish final third three rechts droite derecha direita destra destino destinazione ziel arrivée 右 丙',
] as const;

/** Peg names that also label a value, as in `source: 1, target: 3`. */
export function labelSense(word: string): 'from' | 'to' | undefined {
  if (/^(?:source|src|start|origin|origen|origem|origine|quelle|départ)$/.test(word)) return 'from';
  return /^(?:destination|dest|dst|target|end|destino|ziel|arrivée)$/.test(word) ? 'to' : undefined;
}

export function wordSenses(): Map<string, Sense> {
  const entries = Object.entries(SENSES) as [Sense, string][];
  return new Map(entries.flatMap(([sense, words]) => words.split(' ').map((w) => [w, sense])));
}

/** The peg, from 0 to 2, that each word of place or role stands for. */
export function pegWords(): Map<string, number> {
  return new Map(PEG_WORDS.flatMap((words, peg) => words.split(' ').map((word) => [word, peg])));
}

/** Words that offer a list as the answer, or withdraw the one before. */
export const OFFER =
  /\b(?:answer|final(?! (?:step|move|phase|stage|part|state|position|config))|corrected|revised|correct (?:list|sequence|solution|moves|one|version)|start(?:ing)? (?:over|again)|try again|(?:second|another|new|next) (?:try|attempt)|(?:attempt|draft) \d|respuesta|resposta|réponse|antwort|risposta)\b|<\/think|ответ|答案/i;

/** Words that may introduce a fresh list. */
export const FRESH_START =
  /\b(?:solution|wait|actually|wrong|mistake|error|incorrect|illegal|invalid|oops|sorry|hmm|instead|redo|retry|try|fix|fixed|better|correction|reflection|summary|output|result|here|sequence|list|verify|verification|check|complete|full|alternatively|shorter|optimal|moves\s*[=:])/i;

/** Words that head a part of one list. */
export const PART = /\b(?:phase|stage|part|step|now|next|then|finally|largest|biggest|continue)\b/i;

/** Words that speak of the puzzle or the run as a whole, not of one move. */
export const ABOUT_PUZZLE =
  /hano[iï]|\b(?:solv|goal|total|done|finish|complete|minimum|elapsed|took|time|initial|tower from|stack from|all\b|count|case\b)/i;

/** Words that turn a move into a remark about one. */
export const DENIAL = /^(?:not|cannot|can|t|don|never|undo|if|skip|illegal|invalid|would|could)$/;

/** Words that stand for moves left out. */
export const OMISSION =
  /\b(?:and so on|and so forth|etc|omitted|truncated|more (?:moves|lines|steps)|for brevity|continues? (?:like|in th|th|similarly|until|for))/i;
