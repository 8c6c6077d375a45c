import type { Translation } from '../translation';
import { counted, disks, either, moves, number, quoted } from './words';

const puzzles = (count: number): string => counted(count, 'puzle');
const unit = (count: number, unit: string): string =>
  count.toLocaleString('es', { style: 'unit', unit, unitDisplay: 'long' });

export const make: Translation['make'] = {
  heading: 'Propón puzles con un enlace',
  lead: 'Elige los puzles, envía un solo enlace y recoge un archivo de resultados de cada participante.',
  title: 'Título',
  instructions: 'Instrucciones',
  startFrom: 'Partir de',
  ready: {
    lesson: {
      title: 'Una primera lección',
      instructions:
        'Empieza con dos discos y sube hasta cuatro. Pregúntate cada vez adónde debe ir el disco mayor y qué se lo impide. Tienes Deshacer y Pista si te hacen falta.',
    },
    graded: {
      title: 'Una serie graduada',
      instructions:
        'Tras dos puzles de práctica vienen doce, cada vez más largos. Piensa antes de mover y usa el menor número posible de movimientos.',
    },
  },
  blank: 'Una serie vacía',
  editLink: 'Enlace que editar',
  open: 'Abrir',
  replaced: 'Tu serie se ha sustituido.',
  removed: 'Puzle eliminado.',
  bringBack: 'Recuperar',

  puzzles: (count, most) => `Puzles (${count} de ${most})`,
  source: 'Tipo',
  sources: { generated: 'Generados', towers: 'Torres' },
  numbers: {
    count: 'Cuántos',
    disks: 'Discos',
    shortest: 'Mov. mín.',
    longest: 'Mov. máx.',
    seed: 'Semilla',
    fewestDisks: 'Discos mín.',
    mostDisks: 'Discos máx.',
  },
  ending: 'Final',
  endings: { tower: 'En torre', spread: 'Repartidos' },
  add: { generated: 'Añadir puzles', towers: 'Añadir torres' },
  addFromEditor: 'Añadir con el editor',
  addToSet: 'Añadir a la serie',
  change: 'Cambiar el puzle',
  added: (count) => `${counted(count, 'puzle añadido', 'puzles añadidos')}.`,
  repeats: (count) =>
    `${counted(count, 'puzle omitido', 'puzles omitidos')} por estar ya en la serie.`,
  addAgain: 'Añadir igualmente',
  stoppedShort: (least, most) =>
    `La búsqueda no ha cubierto el intervalo: con estos discos, el más corto tiene ${moves(least)} y el más largo, ${number(most)}.`,
  outOfRange: (field, least, most) =>
    `${quoted(field)} debe ser un número entero de ${number(least)} a ${number(most)}.`,
  tooFew: (found) =>
    `La búsqueda ha encontrado ${puzzles(found)} así. Pide menos, o cambia los movimientos o los discos.`,
  noRoom: (room, most) =>
    `Una serie tiene hasta ${puzzles(most)}, así que hay sitio para ${room} más.`,

  noPuzzles: 'Aún no hay puzles.',
  start: 'Inicio',
  goal: 'Meta',
  size: (count, minimum) => `${disks(count)}, ${moves(minimum)}`,
  sameAs: (place) => `Igual que el puzle ${place}`,
  overLimit: 'Necesita más movimientos de los que permite el límite.',
  practice: 'Práctica',
  practiceOf: (place) => `Práctica, puzle ${place}`,
  up: (place) => `Subir el puzle ${place}`,
  down: (place) => `Bajar el puzle ${place}`,
  edit: (place) => `Editar el puzle ${place}`,
  remove: (place) => `Quitar el puzle ${place}`,
  movedTo: (place, total) => `Ahora es el puzle ${place} de ${total}.`,

  help: 'Ayuda permitida',
  helpKinds: { hints: 'Pista y Paso', undo: 'Deshacer y Rehacer', autoSolve: 'Resolver' },
  shows: 'Mostrar',
  showKinds: { minimum: 'El mínimo', clock: 'El reloj' },
  limits: 'En cada puzle',
  limitNames: { moveLimit: 'Límite de mov.', timeLimit: 'Límite de seg.' },
  badLimit: {
    moveLimit: (most) => `Escribe un entero de 1 a ${number(most)}, o nada.`,
    timeLimit: (most) => `Escribe de 1 a ${number(most)} segundos, como 90 o 1:30, o nada.`,
  },
  shuffled: 'Barajar el orden',
  shuffledNote: 'Cada participante recibe el suyo, con la práctica al principio.',

  study: {
    heading: 'Para un estudio',
    offers: 'Los participantes tienen',
    switches: {
      pause: 'Pausa',
      giveUp: 'Rendirse',
      newParticipant: 'Nuevo participante',
      outline: 'El contorno de la meta',
    },
    fields: {
      parent: 'Sitio de la encuesta',
      keep: 'Parámetros que registrar',
      code: 'Código de finalización',
      finish: 'Enlace final',
    },
    hints: {
      parent: 'Recibe los resultados. Indícalo y abajo aparecerá el código que pegar.',
      keep: 'Cada uno será una columna, como en cond,STUDY_ID.',
      code: 'Se muestra en la última página. Se puede leer en el enlace.',
      finish: 'Un enlace https para la última página. {participant} se sustituye por el ID.',
    },
    language: 'Idioma',
    anyLanguage: 'Lo elige el participante',
  },

  survey: {
    heading: 'Ponla en una encuesta de Qualtrics',
    addFields:
      'Al principio del flujo de la encuesta, añade estos campos de datos embebidos, una sola vez para todas las preguntas.',
    frame: {
      step: 'Pega el marco en el HTML de una pregunta.',
      label: 'Marco',
      copy: 'Copiar marco',
    },
    script: {
      step: 'Pega el script en el JavaScript de esa pregunta.',
      label: 'Script',
      copy: 'Copiar script',
    },
    copied: 'Código copiado.',
    notCopied: 'No se ha podido copiar el código. Selecciónalo y cópialo tú.',
  },

  share: 'Compartir',
  link: 'Enlace',
  noLink: 'El enlace aparece cuando la serie tiene un puzle y ningún campo muestra un error.',
  linkNote: 'Toda la serie va en este enlace. Añade &participant=ID para rellenar un nombre.',
  copy: 'Copiar enlace',
  copied: 'Enlace copiado.',
  notCopied: 'No se ha podido copiar el enlace. Selecciónalo y cópialo tú.',
  tryIt: 'Probar',
  print: 'Imprimir',

  sheet: {
    name: 'Nombre',
    date: 'Fecha',
    notation:
      'Escribe cada movimiento con dos letras: AB lleva el disco de arriba del poste A al B.',
    puzzle: (place) => `Puzle ${place}`,
    explain:
      'Son demasiados movimientos para escribirlos. Calcula el mínimo y explica cómo lo has hecho.',
    count: 'Número de movimientos',
    answers: 'Soluciones',
    otherWays: 'Donde se dan los movimientos, puede haber otro camino igual de corto.',
    fewest: (minimum) => `Mínimo de movimientos: ${number(minimum)}`,
  },
};

export const take: Translation['take'] = {
  untitled: 'Una serie de puzles',
  askAgain: 'Pide el enlace completo a quien te lo envió.',
  size: (count) =>
    `Esta serie tiene ${puzzles(count)}. Cada uno está oculto hasta que lo empiezas.`,
  rules:
    'Deja el tablero como la meta. Mueve de uno en uno el disco de arriba, y nunca lo pongas sobre otro más pequeño.',
  ways: 'Arrastra un disco, toca dos postes o teclea sus letras.',
  moveLimit: (limit) => `Tienes ${moves(limit)} para cada puzle.`,
  timeLimit: (seconds) =>
    `Tienes ${seconds % 60 ? unit(seconds, 'second') : unit(seconds / 60, 'minute')} para cada puzle.`,
  name: 'Nombre o ID',
  nameMissing: 'Escribe un nombre o un identificador.',
  unfilledId: (placeholder) =>
    `El enlace debería traer tu ID, pero ${placeholder} quedó sin rellenar. Escribe tu ID.`,
  begin: 'Comenzar',
  beginAnew: 'Comenzar de nuevo',
  privacy: 'Tus resultados se quedan en este navegador. Al final los descargas en un archivo.',
  language: 'Idioma',
  willPost: (origin) =>
    `Tras cada puzle, tus resultados pasan a la página que contiene esta, en ${origin}.`,
  cannotPost: (origin) =>
    `Esta serie envía sus resultados a ${origin}, pero no está abierta dentro de esa página. Se quedan en este navegador, y al final los descargas en un archivo.`,
  posted: (origin) =>
    `Tus resultados se han pasado a la página que contiene esta, en ${origin}. Puedes descargar una copia.`,
  surveyFull:
    'En la encuesta no caben todos tus resultados. Antes de seguir, descárgalos y envía el archivo a quien dirige el estudio.',
  code: 'Tu código de finalización:',
  finishAt: (host) => `Terminar en ${host}`,

  sittings: (count) => `Resultados en este navegador (${count})`,
  unreadable: 'Algunos resultados guardados no se han podido leer y se han apartado.',
  unlisted:
    'Ahora no se pueden leer los resultados terminados en este navegador, así que puede faltar alguno.',
  earlier: (participant, done, total) => `${participant} ha hecho ${done} de ${total}.`,
  goOn: (participant) => `Seguir como ${participant}`,
  sendAgain: 'Volver a enviar los resultados',
  erase: 'Borrar',
  eraseTitle: '¿Borrar estos resultados?',
  eraseWarning: (participant) =>
    `Los resultados de ${participant} no se podrán recuperar. Comprueba antes que tienes su archivo.`,
  cancelErase: 'Conservarlos',
  eraseAnyway: 'Borrarlos',

  puzzle: 'Puzle',
  practice: 'Práctica',
  progress: (place, total) => `${place} de ${total}`,
  minimum: 'Mínimo',
  outOf: (limit) => `máx. ${limit}`,
  giveUp: 'Rendirse',
  giveUpSure: '¿Seguro?',
  next: 'Siguiente',
  endings: {
    solved: 'Resuelto',
    'move-limit': 'Ese era el último movimiento permitido',
    'time-limit': 'Se acabó el tiempo',
    'gave-up': 'Has dejado este puzle sin resolver',
    unfinished: 'Este puzle está sin terminar',
  },
  solvedIn: (count) => `Resuelto en ${moves(count)}.`,
  alreadySolved: 'Este puzle ya está resuelto. Pulsa Siguiente.',
  newParticipant: 'Nuevo participante',

  thanks: (participant) => `Gracias, ${participant}`,
  handIn: 'Descarga tus resultados y entrega el archivo a quien propuso estos puzles.',
  download: 'Descargar resultados',
};

export const setLink: Translation['setLink'] = {
  broken: 'No se puede abrir este enlace',
  puzzleFlaw: (flaw) => {
    switch (flaw.code) {
      case 'form':
        return 'Necesita un inicio y una meta, como en AAA-CCC.';
      case 'rules':
        return 'Un tablero tiene 3, 4 o 5 postes, y su regla es any, cyclic o adjacent.';
      case 'letters':
        return `Cada letra debe ser ${either(flaw.pegs)}.`;
      case 'sizes':
        return 'Su inicio y su meta tienen distinto número de discos.';
      case 'disks':
        return `Sus reglas admiten hasta ${disks(flaw.most)}.`;
      case 'solved':
        return 'Su inicio ya es su meta.';
    }
  },
  fault: (fault) => {
    switch (fault.code) {
      case 'no-puzzles':
        return 'No indica ningún puzle.';
      case 'repeated':
        return `Indica ${quoted(fault.name)} más de una vez.`;
      case 'too-many':
        return `Tiene ${puzzles(fault.count)}, y una serie admite hasta ${fault.most}.`;
      case 'count':
        return `Anuncia ${puzzles(fault.count)}, pero trae ${fault.found}. Puede que esté cortado.`;
      case 'too-long':
        return `${quoted(fault.name)} tiene más de ${number(fault.most)} caracteres.`;
      case 'number':
        return `${quoted(fault.name)} debe ser un entero de 1 a ${number(fault.most)}, no ${quoted(fault.text)}.`;
      case 'word':
        return `${quoted(fault.name)} debe ser ${either(fault.known)}, no ${quoted(fault.text)}.`;
      case 'parent':
        return `${quoted(fault.name)} debe ser la dirección de un solo sitio, como https://survey.example.org, no ${quoted(fault.text)}.`;
      case 'finish':
        return `${quoted(fault.name)} debe ser un enlace que empiece por https:// y no lleve nombre de usuario, no ${quoted(fault.text)}.`;
      case 'keep-name':
        return `${quoted(fault.name)} no puede registrar ${quoted(fault.text)}. Un nombre empieza por una letra y tiene hasta 40 caracteres entre A-Z, 0-9, «_», «-» y «.».`;
      case 'keep-clash':
        return `${quoted(fault.name)} no puede registrar ${quoted(fault.text)}, porque los resultados ya tienen una columna con ese nombre.`;
      case 'keep-count':
        return `${quoted(fault.name)} puede registrar hasta ${fault.most} parámetros.`;
      case 'puzzle':
        return `El puzle ${fault.number}, ${quoted(fault.text)}, no se puede jugar. ${setLink.puzzleFlaw(fault.cause)}`;
    }
  },
};
