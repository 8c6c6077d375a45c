import type { Translation } from '../translation';
import { all, counted, decimal, moves, number, quoted } from './words';

const moment = new Intl.DateTimeFormat('es', { dateStyle: 'medium', timeStyle: 'short' });
const seconds = (milliseconds: number): string => `${decimal(milliseconds / 1000, 1)} s`;

export const collect: Translation['collect'] = {
  tabs: { make: 'Crear', collect: 'Recoger' },
  drop: 'Suelta todos los archivos de resultados',
  heading: 'Recoge los resultados',
  lead: 'Suelta aquí a la vez los archivos de todos los participantes. Se comprueba cada movimiento, y nada sale de este navegador.',
  choose: 'Elegir archivos',
  addFiles: 'Añadir archivos',
  clear: 'Vaciar',
  exportCsv: 'Exportar CSV',
  exportWithCodes: 'Exportar con códigos',
  alsoCoded: 'Al exportar con códigos, codificar también estas columnas:',
  collectSaved: 'Recogerlos todos',
  unknownSet: 'Descárgalos desde el enlace de su serie',
  combined: 'combinado',
  coded: 'resultados con códigos',
  set: 'Serie',
  setChoice: (title, files) => `${title} (${number(files)})`,
  version: (title, version) => `${title}, versión ${version}`,
  versionFacts: (count, id, start) =>
    [counted(count, 'puzle'), start && `desde el ${moment.format(start)}`, id]
      .filter(Boolean)
      .join(' · '),
  totals: (participants, trials, flagged) =>
    `${counted(participants, 'participante')}, ${counted(trials, 'ensayo')}, ${counted(flagged, 'señalado')}`,

  leftOut: (count) => `Excluidos (${number(count)})`,
  omissions: {
    unreadable:
      'No se puede leer. Un archivo de resultados es una tabla CSV en UTF-8; en una hoja de cálculo, guárdalo como «CSV UTF-8».',
    'bad-response':
      'No se pueden leer los resultados de esta respuesta. Puede que estén cortados o hayan perdido sus saltos de línea.',
    cut: 'La encuesta cortó estos resultados. Se conservan todas las filas completas, y el resto se ha perdido.',
    empty: 'No se puede leer como archivo de resultados, porque no tiene filas.',
  },
  tooLarge: (file, row) =>
    `Es demasiado grande. Se admiten hasta ${file} MB por archivo y ${row} MB por fila.`,
  noResults: (count) => `Tiene ${counted(count, 'respuesta')} sin resultados.`,
  missingColumns: (names) =>
    `No se puede leer como archivo de resultados, porque no tiene ${all(names)}.`,
  badRow: (line, cause) => `Se excluye la línea ${number(line)}. ${cause}`,
  rowFaults: {
    trial: 'Su ensayo no es el número de un puzle.',
    cells: 'Sus celdas no encajan con el encabezado.',
    repeated: 'Repite un ensayo anterior.',
  },
  duplicate: (participant, originalFile) =>
    `Es un duplicado: ${originalFile} ya tiene estos resultados de ${participant}.`,
  otherSet: (title) => `Es de otra serie, ${quoted(title)}.`,

  flaggedRows: (count) => `Señalados (${number(count)})`,
  disagrees: (columns) =>
    `La fila no concuerda con su lista de movimientos. Mira ${all(columns.map(quoted))}.`,
  otherPuzzle: 'Su puzle no es el que tuvo la mayoría de los participantes.',
  badMove: (place) =>
    `El movimiento ${number(place)} es ilegible, es inválido o viene después de ganar.`,

  trials: 'Participantes y puzles',
  trialsNote: 'Cada celda da los movimientos hechos. Elige una para revisarla.',
  participant: 'Participante',
  namesake: (participant, place) => `${participant} n.º\u00a0${place}`,
  namesakes: (count) => `Con el mismo nombre (${number(count)})`,
  origin: (file, start) => (start ? `${file}, empezó el ${moment.format(start)}` : file),
  puzzleTitle: (place, isPractice) => (isPractice ? `${place} (práctica)` : `${place}`),
  marks: {
    perfect: 'Con el mínimo',
    solved: 'Resuelto',
    helped: 'Resuelto con ayuda',
    unsolved: 'Sin resolver',
    flagged: 'Señalado',
  },
  trialName: (participant, place) => `${participant}, puzle ${place}`,
  cellName: (participant, place, count, mark) =>
    `${participant}, puzle ${place}: ${moves(count)}. ${mark}`,
  notReached: 'No llegó',

  peopleNote:
    'En las cifras que siguen a los puzles no cuentan los ensayos de práctica ni los señalados. Los tiempos son medianas; los movimientos de más, una media. El tiempo y los movimientos de más son los de los ensayos resueltos.',
  puzzles: 'Por puzle',
  puzzlesNote:
    'No cuentan los ensayos señalados. El tiempo y los movimientos de más son los de los ensayos resueltos.',
  puzzle: 'Puzle',
  startAndGoal: 'Inicio y meta',
  task: (start, goal, rules) => `${start} → ${goal}${rules ? ` (${rules})` : ''}`,
  figures: {
    minimum: 'Mínimo',
    trials: 'Ensayos',
    solved: 'Resueltos',
    perfect: 'Con el mínimo',
    helped: 'Con ayuda',
    spareMoves: 'Mov. de más',
    firstMove: 'Primer mov.',
    time: 'Tiempo',
    violations: 'Infracciones',
    flagged: 'Señalados',
  },
  count: number,
  mean: (value) => decimal(value, 1),
  seconds,

  endings: {
    solved: 'Resuelto.',
    'move-limit': 'Terminó por el límite de movimientos.',
    'time-limit': 'Terminó por el límite de tiempo.',
    'gave-up': 'Se rindió.',
    unfinished: 'Sin terminar al descargar el archivo.',
  },
  helpKinds: { hint: 'Pista', step: 'Paso', undo: 'Deshacer', 'auto-solve': 'Resolver' },
  helpUsed: (kinds) => `Ayuda usada: ${all(kinds)}.`,
  facts: (time, violations, pauses, reloads) =>
    `Duró ${seconds(time)}, con ${all([counted(violations, 'infracción', 'infracciones'), counted(pauses, 'pausa'), counted(reloads, 'recarga')])}.`,
  closeReview: 'Cerrar la revisión',
};
