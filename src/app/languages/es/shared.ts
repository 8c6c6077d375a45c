import type { PuzzleFault } from 'ngx-hanoi/core';
import { HANOI_ES } from 'ngx-hanoi/locales';
import type { Translation } from '../translation';
import { disks, either, number } from './words';

export const editor: Translation['editor'] = {
  title: 'Editor de puzles',
  lead: 'Mueve los discos con libertad, o escribe el poste de cada uno, del mayor al menor.',
  start: 'Inicio',
  goal: 'Meta',
  minimum: (moves) => `Mínimo de movimientos: ${number(moves)}.`,
  scramble: 'Mezclar',
  cancel: 'Cancelar',
};

export const rules: Translation['rules'] = {
  pegs: 'Postes',
  rule: 'Regla',
  ruleNames: { any: 'Libre', cyclic: 'Sentido único', adjacent: 'Solo vecinos' },
  name: ({ pegs, rule }) => {
    if (rule === 'any') return { 3: 'Tres postes', 4: 'Cuatro postes', 5: 'Cinco postes' }[pegs];
    return pegs === 3 ? rules.ruleNames[rule] : `${rules.ruleNames[rule]}, ${pegs} postes`;
  },
  line: ({ pegs, rule }) => {
    if (rule === 'cyclic')
      return `Cíclica: los discos van ${[...'ABCDE'.slice(0, pegs), 'A'].join(' → ')}.`;
    if (rule === 'adjacent') return 'Adyacente: no se salta ningún poste.';
    return pegs === 5
      ? 'Dos postes más: ocho discos en 23 movimientos.'
      : 'Un poste más, muchos menos movimientos.';
  },
};

function describe(fault: PuzzleFault): string {
  switch (fault.code) {
    case 'empty-position':
      return 'Una posición no puede estar vacía: necesita un disco.';
    case 'no-goal':
      return 'Un puzle necesita una meta.';
    case 'already-solved':
      return 'El inicio ya es la meta.';
    case 'bad-letter':
      return `Cada letra debe ser ${either(fault.pegs)}, pero el carácter ${fault.place} es «${fault.letter}».`;
    case 'disk-count':
      return `Se admiten de 1 a ${disks(fault.limit)}, no ${number(fault.disks)}.`;
    case 'different-sizes':
      return `El inicio y la meta deben tener los mismos discos, no ${fault.disks} y ${fault.other}.`;
    case 'bad-pegs':
      return `Un tablero tiene 3, 4 o 5 postes, no ${fault.given}.`;
    case 'bad-rule':
      return `La regla es any, cyclic o adjacent, no ${fault.given}.`;
    case 'illegal-move':
      return `El movimiento ${number(fault.number)} no es válido. ${HANOI_ES.refusal(fault.reason)}`;
  }
}

export const faults: Translation['faults'] = {
  describe: ({ fault }) =>
    (fault.of ? `No se puede leer ${fault.of === 'start' ? 'el inicio' : 'la meta'}. ` : '') +
    describe(fault),
};

export const jobs: Translation['jobs'] = {
  progress: 'Progreso',
  cancel: 'Cancelar',
  failed: 'El proceso se ha interrumpido. Inténtalo de nuevo.',
};

export const table: Translation['table'] = {
  sort: 'Ordenar',
  pagesOf: (name) => `${name}: páginas`,
  paginator: {
    firstPageLabel: 'Primera página',
    previousPageLabel: 'Página anterior',
    nextPageLabel: 'Página siguiente',
    lastPageLabel: 'Última página',
  },
  range: (first, last, total) => `${number(first)}–${number(last)} de ${number(total)}`,
};
