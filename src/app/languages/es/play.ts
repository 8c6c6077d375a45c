import { formatTime } from 'ngx-hanoi';
import type { Translation } from '../translation';
import { counted, disks, either, moves, number } from './words';

export const daily: Translation['daily'] = {
  date: (date) => date.toLocaleDateString('es', { weekday: 'long', day: 'numeric', month: 'long' }),
  streak: 'Racha',
  calendar: 'Días anteriores',
  today: 'El puzle de hoy',
  share: 'Compartir',
  copy: 'Copiar',
  result: (count, time) => `${moves(count)} en ${formatTime(time)}`,
  shareTitle: (day) => `Torre de Hanói, ${day}`,
  pending: 'Termina hoy el puzle de ayer y aún contará para tu racha.',
  late: 'Un día pasado no cuenta para la racha.',
  early: 'Contará para tu racha cuando llegue su día.',
  futureDay: (date) =>
    `El puzle del ${date.toLocaleDateString('es', { dateStyle: 'long' })} aún no ha salido.`,
  stillOpen: 'El día sigue abierto: gana sin ayuda para tener su resultado.',
  shared: (result) => `Compartir y Copiar dan tu primer resultado: ${result}.`,
  next: (wait, unit) => `Próximo puzle ${new Intl.RelativeTimeFormat('es').format(wait, unit)}.`,
  streakIs: (days) => `Tu racha es de ${counted(days, 'día')}.`,
  card: {
    title: 'Diario',
    bestStreak: 'Mejor',
    firstWeekday: 1,
    earlier: 'Mes anterior',
    later: 'Mes siguiente',
    month: (date) => date.toLocaleDateString('es', { month: 'long', year: 'numeric' }),
    weekday: (date, weekday) => date.toLocaleDateString('es', { weekday }),
    day: (date, stars, isLate, isUnfinished) => {
      const name = date.toLocaleDateString('es', { dateStyle: 'full' });
      if (stars === 0) return `${name}: ${isUnfinished ? 'sin terminar' : 'sin resolver'}`;
      return `${name}: resuelto${isLate ? ' más tarde' : ''}, ${counted(stars, 'estrella')}`;
    },
    explanation:
      'Elige un día para jugarlo. Si se resuelve tarde, sale más pálido y no repara la racha. Los puntos marcan una partida sin terminar.',
  },
};

export const linkFaults: Translation['puzzles']['linkFaults'] = {
  repeated: (name) => `Indica «${name}» más de una vez.`,
  noPuzzle: 'No indica ningún puzle.',
  badDisks: (min, max, text) => `El número de discos debe ir de ${min} a ${max}, no «${text}».`,
  noRules: 'Le faltan las reglas. Puede que esté cortado.',
  noStart: 'Tiene meta, pero no inicio.',
  noGoal: 'Tiene inicio, pero no meta.',
  otherDisks: (count, text) => `Su inicio tiene ${disks(count)}, pero pide «${text}».`,
  tooLong: (limit) => `Tiene más de ${moves(limit)}.`,
  badMove: (place) => `No se puede leer el movimiento ${number(place)}.`,
  unfinished: 'Sus movimientos no llegan a la meta. Puede que esté cortado.',
  afterWin: (place) => `Sigue después de ganar en el movimiento ${number(place)}.`,
};

export const puzzles: Translation['puzzles'] = {
  title: 'Puzles',
  all: 'Todos los puzles',
  resume: { title: 'Seguir', line: (count, made) => `${disks(count)}. Llevas ${moves(made)}.` },
  scramble: { title: 'Mezcla', line: 'Ordena una posición al azar en una torre en C.' },
  editor: {
    title: 'Crea el tuyo',
    line: 'Cualquier inicio, meta y reglas, para jugar o enviar.',
    warning: 'Al jugarlo, tu partida se apartará.',
    play: 'Jugar este puzle',
  },
  rung: (count, stars) => `${disks(count)}, ${counted(stars, 'estrella')}`,
  linkFaults,
  brokenLink: (fault) => ({
    title: 'Este enlace no funciona',
    text: `${fault} Tu partida no ha cambiado.`,
    dismiss: 'Aceptar',
  }),
  replaceGame: {
    title: '¿Sustituir tu partida?',
    text: 'Tienes una partida en curso. Al abrir este puzle se apartará, y podrás recuperarla en el menú Juego.',
    dismiss: 'Seguir con la mía',
    confirm: 'Abrir el puzle',
  },
};

export const sharing: Translation['sharing'] = {
  puzzleCopied: 'Enlace a este puzle copiado.',
  pageCopied: 'Enlace a este juego copiado.',
  embed: {
    title: 'Insertar este puzle',
    frame: {
      name: 'Marco',
      note: 'Para un curso o un blog, que quizá no admitan scripts.',
      copy: 'Copiar el marco',
      copied: 'Marco copiado.',
    },
    element: {
      name: 'Elemento',
      note: 'Para una página propia. Usa la fuente de esa página.',
      copy: 'Copiar el elemento',
      copied: 'Elemento copiado.',
    },
    notCopied: 'Selecciona el código y cópialo.',
    done: 'Listo',
  },
  gameCopied: 'Enlace a la revisión de esta partida copiado.',
  copied: 'Copiado, listo para pegar.',
  copyByHand: { title: 'Copia esto', dismiss: 'Listo' },
  tooLong: (limit) => ({
    title: 'Demasiado larga para un enlace',
    text: `Un enlace admite hasta ${moves(limit)}. Puedes exportar esta partida como archivo.`,
    dismiss: 'Aceptar',
  }),
  share: 'Compartir',
  shareSolution: 'Compartir solución',
  export: 'Exportar',
  formats: { csv: 'Exportar CSV', json: 'Exportar JSON' },
};

export const gameMenu: Translation['gameMenu'] = {
  items: {
    restart: 'Volver a empezar',
    bringBack: 'Recuperar la partida',
    newGame: 'Nueva partida…',
    autoSolve: 'Resolver',
    stopAutoSolve: 'Dejar de resolver',
    review: 'Revisar',
    showMap: 'Mostrar el mapa',
    hideMap: 'Ocultar el mapa',
    copyLink: 'Copiar enlace',
    copyEmbed: 'Copiar código para insertar',
  },
  newGame: {
    title: 'Nueva partida',
    disks: 'Discos',
    diskCount: disks,
    minimum: (count) => `La solución más corta tiene ${moves(count)}.`,
    warning: 'Tu partida se apartará. Puedes recuperarla en el menú Juego.',
    start: 'Nueva partida',
    cancel: 'Cancelar',
  },
};

export const towers: Translation['towers'] = {
  title: 'Torres',
  legend: 'Menos movimientos, mejor tiempo',
  eitherPeg: 'A B o a C',
  next: 'Tu próximo reto',
  play: 'Jugar',
  empty:
    'Gana una torre sin ayuda para conseguir sus estrellas. Con el mínimo de movimientos, tres.',
  others: (count) => `Otros puzles (${number(count)})`,
  puzzle: ({ start, goals }, rules) => `${start} → ${either(goals)}${rules ? ` (${rules})` : ''}`,
  disks,
  moves: (count) => `${number(count)} mov.`,
};
