import { defineTexts } from '../../shared/texts';

export const MENU_TEXTS = defineTexts('menus', {
  tools: {
    sets: 'For teachers and researchers: give puzzles, and collect the results',
    check: 'For those who grade answers: check a list of moves, or a batch',
  },
  items: {
    page: 'How this page works',
    intro: 'How to play',
    keys: 'Keys',
    about: 'About',
  },
  done: 'Done',
  settings: {
    title: 'Settings',
    winOnB: 'A tower on B wins too',
    winOnBNote: 'This rule has its own records.',
    winOnBLocked: 'Change it before you start a classic tower.',
    letterKeys: 'Letter keys move disks',
    letterKeysNote: 'Turn them off if they get in the way of speech input or a screen reader.',
    sounds: 'Sounds',
    vibration: 'Vibrate when a move is refused',
    hideClock: 'Hide the clock until the win',
    theme: 'Theme',
    themes: { system: 'System', light: 'Light', dark: 'Dark' },
    language: 'Language',
    browserLanguage: 'Automatic',
  },
  keys: {
    title: 'Keys',
    lettersOff: 'The letter keys are turned off in the settings.',
    or: 'or',
    letters: "Lift a peg's top disk. Within 3 seconds, a second letter puts it down.",
    /** Each of the `ways` is one sequence of keys that does the action. */
    list: [
      { ways: [['Enter'], ['Space']], effect: 'On a peg: lift or put down, with no time limit.' },
      { ways: [['Esc']], effect: 'Put the disk back.' },
    ],
    undo: [
      { ways: [['Ctrl/Cmd', 'Z']], effect: 'Undo.' },
      { ways: [['Ctrl/Cmd', 'Shift', 'Z']], effect: 'Redo.' },
    ],
    speed: {
      moves: 'One key makes a move. Change the keys under the splits.',
      restart: 'Start a new run.',
    },
  },
  about: {
    title: 'About',
    history: 'Édouard Lucas published the Tower of Hanoi in 1883.',
    terms:
      'This one is open source, under the MIT licence. It works offline, and your games and records never leave this browser.',
    licences: 'Licences, with those of Python and Pyodide',
  },
});
