import { formatRunTime } from '../../player/speed/run-times';
import type { Translation } from '../translation';
import { counted, decimal } from './words';

export const speed: Translation['speed'] = {
  againstBest: 'Frente a tu récord',
  gap: 'Margen',
  newRun: 'Otra carrera',
  headings: {
    first: 'Marca un tiempo a batir',
    chasing: 'Bate tu récord',
    record: 'Nuevo récord',
    finished: 'Terminada',
    assisted: 'Práctica: no cuenta',
  },
  announcement: (time, isRecord) =>
    `${isRecord ? 'Nuevo récord' : 'Tu tiempo'}: ${formatRunTime(time)}.`,
  average: (count) => `Media de ${count}`,
  averageNote: (count) => `La media de las últimas ${count} carreras, sin la mejor ni la peor`,
  pace: 'Mov./s',
  paceNote: 'Movimientos por segundo en la última carrera terminada',
  paceValue: (perSecond) => decimal(perSecond, 1),
  chart: (count, fastest, last) =>
    `Gráfico de ${counted(count, 'carrera reciente', 'carreras recientes')}. La más rápida: ${formatRunTime(fastest)}. La última: ${formatRunTime(last)}.`,
  emptyChart: 'Termina una carrera para estrenar el gráfico.',
  splits: { title: 'Parciales', disk: (disk) => `Disco ${disk}`, best: 'A batir', time: 'Llegada' },
  keys: {
    title: 'Cambiar las teclas',
    choose: 'Elige un movimiento y pulsa su nueva tecla.',
    button: (move, key) => `Tecla de ${move}: ${key}`,
    waiting: (move) => `Pulsa la nueva tecla de ${move}.`,
    bound: (move, key) => `Ahora ${key} juega ${move}.`,
    taken: (move, key) => `${key} ya juega ${move}. Pulsa otra tecla.`,
    conflicts: {
      restart: (key) => `${key} empieza otra carrera. Pulsa otra tecla.`,
      peg: (key) => `${key} es el nombre de un poste. Pulsa otra tecla.`,
      unfit: () => 'Esa tecla no sirve. Pulsa una letra, un número, un signo o una flecha.',
    },
    restore: 'Usar las teclas habituales',
    restored: 'Vuelven las teclas habituales.',
    done: 'Listo',
    off: 'Las letras están desactivadas en los ajustes.',
  },
};
