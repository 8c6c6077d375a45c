import { formatTime } from 'ngx-hanoi';
import { linksToTell } from 'ngx-hanoi/core';
import type { HanoiTexts } from '../provide-locale';
import { analysis } from './analysis';
import { counted, decimal, either, move, moves, number, plural } from './words';

const PRESETS: Record<string, string> = { Easy: 'Fácil', Middle: 'Medio', Difficult: 'Difícil' };

/** The library's texts in Spanish. Pass them to `provideHanoiLocale`. */
export const HANOI_ES: HanoiTexts = {
  game: 'Torre de Hanói',
  playTime: 'Tiempo de juego',
  bestRecord: 'Mejor marca',
  movesAndMinimum: 'Movimientos / mínimo',
  time: 'Tiempo',
  best: 'Récord',
  moves: 'Jugadas',
  assistedTime: 'Asistido',

  start: 'Empezar',
  pause: 'Pausa',
  continue: 'Seguir',
  pressHere: 'Pulsa antes aquí',
  reset: 'Reiniciar',
  close: 'Cerrar',
  undo: 'Deshacer',
  redo: 'Rehacer',
  hint: 'Pista',
  step: 'Paso',
  startAutoSolve: 'Resolver automáticamente',
  stopAutoSolve: 'Dejar de resolver',
  autoSolve: 'Resolver',
  more: 'Más',
  speed: 'Velocidad',
  speedValue: (perSecond) => `${moves(perSecond)} por segundo`,
  speedShort: (perSecond) => `${number(perSecond)}/s`,

  difficulty: 'Dificultad',
  difficultyLocked: 'Reinicia para cambiarla',
  presetName: (name) => PRESETS[name] ?? name,
  addDisk: 'Añadir un disco',
  removeDisk: 'Quitar un disco',
  diskCount: (disks) => counted(disks, 'disco'),

  goal: 'Meta',
  classicTower: 'Torre clásica',

  board: 'Tablero',
  pegRoles: { A: 'Origen', B: 'Auxiliar', C: 'Destino' },
  pegContents: (disks) =>
    disks.length === 0
      ? 'vacío'
      : `desde arriba, ${plural(disks.length, { one: 'disco', other: 'discos' })} ${[...disks].reverse().join(', ')}`,
  moveButton: ({ from, to }) => `${from}→${to}`,
  moveButtonDescription: ({ from, to }) => `Mover el disco superior de ${from} a ${to}`,
  pausedBadge: 'En pausa',
  concealedBadge: 'Oculto hasta que empieces',

  log: 'Registro',
  emptyLog: 'Aquí aparecerán tus movimientos.',
  logEntry: (played) => (played.reversed ? `{${move(played)}}` : move(played)),

  ready: (pegs) => `Lleva la torre a ${either(pegs)}. Pulsa Empezar.`,
  readyForPuzzle: 'Deja el tablero como la meta. Pulsa Empezar.',
  moveToStart: 'Tu primer movimiento pone el reloj en marcha.',
  moveToContinue: 'En pausa. El reloj sigue con tu próximo movimiento.',
  started: '¡Ya! Arrastra un disco, toca dos postes o usa los botones.',
  paused: 'En pausa. Pulsa Seguir para volver a jugar.',
  continued: 'Te toca.',
  restored: 'Tu partida está donde la dejaste. Pulsa Seguir.',
  restoredOld:
    'Tus últimos movimientos no se pudieron guardar; la partida vuelve a antes de ellos.',
  followed: (phase) =>
    phase === 'paused'
      ? 'Esta partida siguió en otra pestaña. Pulsa Seguir para jugarla aquí.'
      : `La partida se ${phase === 'won' ? 'ganó' : 'reinició o se cerró'} en otra pestaña.`,
  otherPuzzle: 'En otra pestaña se juega un puzle distinto. Este te espera aquí.',
  gameReplaced: 'Tu partida se ha apartado.',
  bringBack: 'Recuperarla',
  lifted: (disk, peg, limit) =>
    `Disco ${disk} levantado de ${peg}. Elige su poste${limit ? ` en ${counted(limit, 'segundo')}` : ''}.`,
  liftedNothing: (peg) => `El poste ${peg} está vacío. La siguiente tecla cierra este par.`,
  putBack: 'Selección anulada. Te toca.',
  moved: ({ disk, from, to }) => `Disco ${disk} movido de ${from} a ${to}.`,
  won: ({ moveCount, minimumMoves }) =>
    `¡Has ganado en ${moves(moveCount)}${moveCount === minimumMoves ? ', el mínimo posible' : ''}!`,
  autoSolveStarted: 'Resolviendo por el camino más corto.',
  autoSolveStopped: 'Resolución detenida. Te toca.',

  againstRule: ({ rule, from, allowed }) =>
    `Con la regla ${rule === 'cyclic' ? 'cíclica' : 'de postes vecinos'}, un disco de ${from} solo puede ir a ${either(allowed)}.`,
  refusal: (reason) => {
    switch (reason.code) {
      case 'against-rule':
        return HANOI_ES.againstRule(reason);
      case 'larger-on-smaller':
        return `El disco ${reason.disk} no puede ir sobre el disco ${reason.onto}.`;
      case 'empty-peg':
        return `El poste ${reason.peg} está vacío.`;
      case 'same-peg':
        return `El disco ya está en ${reason.peg}.`;
      case 'auto-solving':
        return 'Se está resolviendo solo. Detenlo para mover tú.';
      case 'nothing-to-undo':
        return 'No hay nada que deshacer.';
      case 'nothing-to-redo':
        return 'No hay nada que rehacer.';
      case 'undo-off':
        return 'En esta partida no se puede deshacer.';
      case 'other-tab':
        return 'La partida ha cambiado en otra pestaña.';
      case 'vetoed':
        return reason.message;
      case 'move-limit':
        return `Una partida admite hasta ${moves(reason.limit)}. Pulsa Reiniciar para jugar otra.`;
      case 'not-running':
        return {
          ready: 'Pulsa primero Empezar.',
          paused: 'La partida está en pausa. Pulsa primero Seguir.',
          won: 'Esta partida ya está ganada. Pulsa Otra vez para jugar una nueva.',
          closed: 'El juego está cerrado.',
        }[reason.phase];
    }
  },

  hintText: (hint) => {
    const { movesLeft, undo } = hint;
    const advice = `Mueve el disco ${hint.move.disk} de ${hint.move.from} a ${hint.move.to}.`;
    const left = `${plural(movesLeft, { one: 'Falta', other: 'Faltan' })} ${moves(movesLeft)}.`;
    if (!undo) return `${advice} ${HANOI_ES.hintReason(hint)} ${left}`;
    return `${advice} ${left} Deshacer es más corto: púlsalo ${counted(undo.times, 'vez', 'veces')}, y serán ${number(undo.movesLeft)} en total.`;
  },
  hintReason: (hint) => {
    const { disk, target, via, next } = hint;
    if (next) {
      const aim = `El disco ${disk} debe llegar a ${target}`;
      if (next.after) return `${aim}. Irá a ${next.to} después de ${moves(next.after)}.`;
      return `${aim}${next.to === target ? '' : ` pasando por ${next.to}`}, y ya puede moverse.`;
    }
    const links = linksToTell(hint).map((link) => (link ? `el ${link.disk} a ${link.to}` : '…'));
    const aim = `El disco ${disk} va a ${via ? `${via} de camino a ` : ''}${target}`;
    return `${aim}, ${links.length > 0 ? `así que ${links.join(', ')}` : 'y tiene el camino libre'}.`;
  },

  closeTitle: '¿Cerrar el juego?',
  closeWarning: 'Se borrarán tus récords, tus ajustes, el registro y la partida en curso.',
  cancel: 'Cancelar',
  eraseAndClose: 'Borrar y cerrar',
  closedTitle: 'El juego está cerrado',
  closedText: 'Se han borrado tus récords, tus ajustes, el registro y la partida.',
  openAgain: 'Abrir de nuevo',

  introTitle: 'Cómo se juega',
  introGoal: (pegs) => `Lleva toda la torre de A a ${either(pegs)}.`,
  introPuzzleGoal: 'Lleva cada disco a su silueta en el tablero.',
  introRules: [
    'Mueve los discos de uno en uno, siempre el de arriba.',
    'Nunca pongas un disco sobre otro más pequeño.',
  ],
  introRule: ({ rule, pegs }) =>
    rule === 'cyclic'
      ? `Un disco solo avanza un poste, siempre en el mismo sentido: ${[...pegs, 'A'].join(' → ')}.`
      : `Un disco solo va a un poste vecino: ${pegs.join(' ⇄ ')}.`,
  introWaysTitle: 'Mueve como prefieras',
  introWays: [
    'Arrastra un disco a otro poste.',
    'Toca un poste y luego otro.',
    'Pulsa un botón bajo un poste.',
  ],
  introKeys: (keys, to = 'C') =>
    `Teclea dos letras: ${keys.A.toUpperCase()} y luego ${keys[to].toUpperCase()} mueve un disco de A a ${to}.`,
  introMoveKeys: 'Pulsa una sola tecla:',
  introDone: 'Entendido',

  resultsTitle: '¡Resuelto!',
  resultsPerfectTitle: '¡Partida perfecta!',
  resultsMoves: ({ moveCount, minimumMoves }) =>
    moveCount === minimumMoves
      ? 'No ha sobrado ni un movimiento.'
      : `${moves(moveCount - minimumMoves)} más que el mínimo.`,
  newRecord: '¡Nuevo récord!',
  resultsFirstWin: 'Tu primera victoria aquí marca el tiempo a batir.',
  resultsGap: (gap) => {
    const amount =
      Math.abs(gap) < 60_000 ? `${decimal(Math.abs(gap) / 1000, 2)} s` : formatTime(Math.abs(gap));
    if (gap === 0) return 'Has igualado tu récord.';
    return gap < 0 ? `${amount} menos que antes.` : `${amount} más que tu récord.`;
  },
  stars: (stars) => `${counted(stars, 'estrella')} de 3`,
  resultsAssisted: 'Esta partida tuvo ayuda, así que no marca récord.',
  resultsDismiss: 'Ver el tablero',
  playAgain: 'Otra vez',
  nextLevel: 'Siguiente nivel',
  review: 'Revisar',
  sharedReview: 'Esta partida es de otra persona.',
  assistedReview: 'Esta partida tuvo ayuda.',

  cannotSave: 'Este navegador no puede guardar la partida.',
  saveDamaged: 'Había datos guardados dañados y se han apartado. Puedes seguir jugando.',
  saveNewer:
    'Había datos guardados de una versión más reciente y se han apartado. Puedes seguir jugando.',
  loadFailed: 'No se ha podido cargar. Comprueba la conexión e inténtalo de nuevo.',
  partMissing: 'No se ha cargado. Recarga la página.',
  dismiss: 'Aceptar',

  analysis,
};
