import { formatTime } from 'ngx-hanoi';
import type { Translation } from '../translation';
import { counted, disks, number } from './words';

const MOMENT = new Intl.DateTimeFormat('es', { dateStyle: 'medium', timeStyle: 'short' });

export const progress: Translation['progress'] = {
  title: 'Progreso',
  moves: (count) => `${number(count)} mov.`,
  time: formatTime,
  empty: {
    title: 'Aún no hay nada',
    text: 'Gana una partida y aquí verás sus estrellas, su tiempo y su revisión. Resuelve el puzle diario para empezar una racha. Si tienes una copia de seguridad, cárgala con Restaurar.',
    play: 'Jugar una partida',
    daily: 'El puzle de hoy',
  },
  unprotected:
    'Este navegador puede borrar todo esto si le falta espacio o si pasas mucho tiempo sin entrar. Una copia lo mantiene a salvo.',
  unstored:
    'Este navegador no puede guardar tu historial: su almacenamiento está bloqueado o lleno. Puedes seguir jugando, pero solo se conservan las últimas partidas. Guarda una copia para tenerlas en un archivo.',
  games: {
    title: 'Partidas terminadas',
    count: (count) => counted(count, 'partida'),
    range: (first, last, count) =>
      `${number(first)}–${number(Math.min(last, count))} de ${number(count)}`,
    newer: 'Más recientes',
    older: 'Más antiguas',
    loading: 'Cargando…',
    empty: 'Cada partida que termines aparecerá aquí, lista para revisar.',
    name: (kind, count) => `${kind}, ${disks(count)}`,
    daily: (day) => `Diario del ${day.toLocaleDateString('es', { dateStyle: 'medium' })}`,
    date: (at) => MOMENT.format(at),
    assisted: 'Con ayuda',
    review: 'Revisar',
    caption: (at) => `Tu partida del ${MOMENT.format(at)}. Si la reintentas, se abre en Puzles.`,
  },
  backup: {
    backUp: 'Guardar copia',
    backUpNow: 'Guardar una copia ahora',
    restore: 'Restaurar',
    export: 'Exportar CSV',
    drop: 'Suelta una copia de seguridad para restaurarla',
    working: 'Un momento…',
    failed: 'No ha funcionado. Recarga la página e inténtalo de nuevo.',
    written: ({ file, games, isComplete }) =>
      `Se ha guardado ${file}, con ${counted(games, 'partida terminada', 'partidas terminadas')}.` +
      (isComplete
        ? ''
        : ' No se pudo leer todo el historial guardado, así que pueden faltar partidas.'),
    unfinished: (name, count, made) => `${name} (${disks(count)}, ${number(made)} mov.)`,
    programSetAside:
      'Se ha mantenido el programa que tienes aquí. «Recuperar», en su página, abre el de la copia.',
    restored: (added, setAside, leftOut) =>
      (added === undefined
        ? 'Se han restaurado tus récords y ajustes, pero este navegador no puede guardar las partidas terminadas. Conserva el archivo.'
        : `Copia restaurada, con ${counted(added, 'partida nueva', 'partidas nuevas')}.`) +
      (setAside.length > 0
        ? ` Se ha apartado, porque ahí tienes una partida en curso: ${setAside.join('; ')}. Se abre con «Recuperar la partida», en el menú Juego de esa página.`
        : '') +
      (leftOut.length > 0
        ? ` Se ha dejado fuera, porque no cabe junto a tus partidas en curso: ${leftOut.join('; ')}. Conserva el archivo.`
        : ''),
    refused: (file, why) => {
      const unchanged = 'No se ha cambiado nada.';
      switch (why.fault) {
        case 'foreign':
          return `${file} no es una copia de este juego. Elige un archivo creado con Guardar copia. ${unchanged}`;
        case 'too-large':
          return `${file} es demasiado grande: se admiten hasta ${why.megabytes} MB. ${unchanged}`;
        case 'broken':
          return `${file} está dañado: está cortado o ya no es JSON válido. ${unchanged}`;
        case 'damaged':
          return `${file} está dañado en «${why.place}». ${unchanged}`;
        case 'newer':
          return `${file} es de una versión más reciente. Recarga para actualizar el juego e inténtalo de nuevo. ${unchanged}`;
      }
    },
  },
  close: {
    warning:
      'También se borrarán tu historial, tus estrellas, tus resultados diarios y tu racha, tus carreras y teclas del modo Rápido, tus lecciones y programas, y las partidas de los demás modos.',
    backUp: 'Guardar antes una copia',
  },
};
