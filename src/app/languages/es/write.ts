import type { Translation } from '../translation';
import { disks, moves, number } from './words';

export const write: Translation['write'] = {
  stub: [
    'move(disk, src, dst) mueve un disco.',
    'También move(src, dst).',
    'Lleva n discos de src a dst.',
  ],
  editor: 'Tu programa.',
  keys: 'Tab sangra. Esc y Tab sale. Ctrl+Intro ejecuta.',
  startOver: 'Reiniciar',
  bringBack: 'Recuperar',
  run: 'Ejecutar',
  stop: 'Parar',
  output: 'Salida',
  idle: 'Escribe solve y pulsa Ejecutar.',
  limits: ({ seconds, lines, calls, output }) =>
    `Cada ejecución admite ${seconds} segundos, ${number(lines)} líneas, ${number(calls)} llamadas y ${number(output)} caracteres de salida.`,
  tooLong: (limit) => `No se ha insertado: un programa tiene hasta ${number(limit)} caracteres.`,
  downloading: ['Descargando Python…', 'Es solo una vez. Después funciona sin conexión.'],
  starting: 'Iniciando Python…',
  running: ['Ejecutando…'],
  stopped: ['Detenido.'],
  failed: [
    'No se pudo cargar el lenguaje.',
    'Revisa la conexión y pulsa Ejecutar para reintentarlo.',
  ],
  steps: {
    call: (call) => `${call} empieza.`,
    return: (call) => `${call} termina.`,
    fault: (call) => `${call} se detiene aquí.`,
  },
  tests: {
    title: 'Pruebas',
    columns: 'movs. / mínimo',
    trial: (trial) => `${disks(trial.disks)}, ${trial.from}→${trial.to}`,
    passed: 'superada',
    failed: 'fallida',
  },
  outcomes: {
    solved: (count) => `Resuelto en ${moves(count)}.`,
    against: (count, fewest) =>
      count === fewest ? 'Es el mínimo posible.' : `Se puede hacer en ${number(fewest)}.`,
    inCall: (call) => `Ocurrió en ${call}.`,
    atLine: (line, message) => `Línea ${line}: ${message}`,
    badMove: (args) =>
      `move(${args}) no es un movimiento. Lleva el número del disco y dos de los postes A, B y C, o solo los postes.`,
    failedCall: (call) => `${call} no cumplió su tarea.`,
    failedBefore: (call) => `Antes, ${call} no cumplió su tarea.`,
    job: (job) => `Debía llevar ${disks(job.disks)} de ${job.from} a ${job.to}.`,
    movedNothing: 'No movió nada: debe llamar a move o imprimir sus movimientos.',
    leftOn: (peg) => `Terminó en ${peg}. ¿El orden es n, src, dst, via?`,
    leftApart: 'Dejó los discos en otros sitios.',
    unread:
      'Nunca llamó a move, y en su salida no se leen movimientos. Imprime cada uno como A -> C.',
    illegal: (move, line) => `El movimiento ${move}, en la línea ${line}, no es válido.`,
    noSuchDisk: (disk) => `No hay disco ${disk}.`,
    notOnTop: (disk, peg, top) => `Arriba de ${peg} no está el disco ${disk}, sino el ${top}.`,
    endless: 'La recursión no termina: falta un caso base, o nunca se alcanza.',
    firstCalls: (calls) => `Las primeras llamadas: ${calls}, …`,
    limits: {
      lines: (limit) => `Detenido tras ejecutar ${number(limit)} líneas. ¿Hay un bucle sin fin?`,
      calls: (limit) =>
        `Detenido tras ${number(limit)} llamadas, contando las de move. ¿Hay un bucle sin fin?`,
      depth: (limit) => `Detenido a una profundidad de ${limit} llamadas.`,
      output: (limit) => `Detenido tras imprimir ${number(limit)} caracteres.`,
      seconds: (limit) => `Detenido tras ${limit} segundos.`,
    },
    reached: (line) => `Iba por la línea ${line}.`,
    needsSolve: 'El programa debe definir solve(n, src, dst, via).',
  },
};
