// The bundler makes a chunk for each set of lazy parts that share code, and the first load should be
// a few large ones. Every lazy part has a dictionary, so through here they all share all of it.
import '../play/daily/daily-results';
import '../play/map-slot';
import '../play/mode';
import '../play/sharing/is-link';
import '../shell/language-choice';
import '../shell/shell-texts';
import '../shell/theme';
import './draft-eraser';

export { defineTexts } from '../shell/define-texts';
