import { Injectable } from '@angular/core';
import {
  counted,
  formatCount,
  linksToTell,
  type AgainstRule,
  type DiskMove,
  type Hint,
  type Layout,
  type Move,
  type Peg,
} from 'ngx-hanoi/core';
import { Subject } from 'rxjs';
import type { GamePhase, GameWin, Refusal } from '../../game/game-events';
import type { PlayedMove } from '../../game/move-history';
import type { HanoiAnalysisTexts } from './analysis-texts';
import { formatTime } from './format-time';

/** All of the library's text. Provide a subclass to reword or translate it. */
@Injectable({ providedIn: 'root' })
export class HanoiIntl {
  /** Call `changes.next()` after changing a text at run time, so that the game shows it. */
  readonly changes = new Subject<void>();

  game = 'Tower of Hanoi';
  playTime = 'Play time';
  bestRecord = 'Best record';
  movesAndMinimum = 'Moves / minimum';
  time = 'Time';
  best = 'Best';
  moves = 'Moves';
  assistedTime = 'Assisted';

  start = 'Start';
  pause = 'Pause';
  continue = 'Continue';
  /** The callout on Start or Continue, shown when the player tries to move before pressing it. */
  pressHere = 'Press here first';
  reset = 'Reset';
  close = 'Close';
  undo = 'Undo';
  redo = 'Redo';
  hint = 'Hint';
  step = 'Step';
  startAutoSolve = 'Start Auto-Solve';
  stopAutoSolve = 'Stop Auto-Solve';
  autoSolve = 'Auto-Solve';
  more = 'More';
  speed = 'Speed';
  speedValue = (movesPerSecond: number): string => `${counted(movesPerSecond, 'move')} a second`;
  speedShort = (movesPerSecond: number): string => `${formatCount(movesPerSecond)}/s`;

  difficulty = 'Difficulty';
  difficultyLocked = 'Reset to change';
  presetName = (name: string): string => name;
  addDisk = 'Add a disk';
  removeDisk = 'Remove a disk';
  diskCount = (disks: number): string => counted(disks, 'disk');

  goal = 'Goal';
  classicTower = 'Classic tower';

  board = 'Board';
  pegRoles: Record<'A' | 'B' | 'C', string> = { A: 'Source', B: 'Auxiliary', C: 'Target' };
  /** Describes a peg for screen readers. `disks` are listed from the bottom up. */
  pegContents = (disks: readonly number[]): string =>
    disks.length === 0
      ? 'empty'
      : `from the top, ${disks.length === 1 ? 'disk' : 'disks'} ${[...disks].reverse().join(', ')}`;
  moveButton = ({ from, to }: Move): string => `${from}→${to}`;
  moveButtonDescription = ({ from, to }: Move): string => `Move the top disk of ${from} to ${to}`;
  pausedBadge = 'Paused';
  concealedBadge = 'Hidden until you start';

  log = 'Log';
  emptyLog = 'Your moves will appear here.';
  logEntry = ({ disk, from, to, reversed }: PlayedMove): string =>
    reversed ? `{Disk ${disk}: ${from} → ${to}}` : `Disk ${disk}: ${from} → ${to}`;

  /** The status before a classic game starts. `pegs` are the pegs on which a tower wins. */
  ready = (pegs: readonly Peg[]): string =>
    `Move the tower to ${pegs.join(' or ')}. Press Start to play.`;
  readyForPuzzle = 'Make the board match the goal. Press Start to play.';
  /** With `autoStart`, this and `moveToContinue` replace the texts that name Start or Continue. */
  moveToStart = 'Your first move starts the clock.';
  moveToContinue = 'Paused. Your next move starts the clock again.';
  started = 'Go! Drag a disk, tap two pegs or use the buttons.';
  paused = 'Paused. Press Continue to play on.';
  continued = 'Your move.';
  restored = 'Your game is back where you left it. Press Continue.';
  restoredOld = 'Your last moves could not be saved, so the game is back as it was before them.';
  /** The status after another tab has changed the game. `phase` is the game's phase afterwards. */
  followed = (phase: GamePhase): string =>
    phase === 'paused'
      ? 'This game went on in another tab. Press Continue to play it here.'
      : `The game was ${phase === 'won' ? 'won' : 'reset or closed'} in another tab.`;
  otherPuzzle = 'Another tab is playing a different puzzle. This one waits for you here.';
  gameReplaced = 'Your game was put aside.';
  bringBack = 'Bring it back';
  /** The status while a disk is lifted. `seconds` is absent when there is no time limit. */
  lifted = (disk: number, peg: Peg, seconds?: number): string =>
    `Disk ${disk} lifted from ${peg}. Choose its peg${seconds ? ` within ${counted(seconds, 'second')}` : ''}.`;
  liftedNothing = (peg: Peg): string => `Peg ${peg} is empty. The next key ends this pair.`;
  putBack = 'Choice cleared. Your move.';
  moved = ({ disk, from, to }: DiskMove): string => `Disk ${disk} moved from ${from} to ${to}.`;
  won = ({ moveCount, minimumMoves }: GameWin): string =>
    `You won in ${counted(moveCount, 'move')}${moveCount === minimumMoves ? ', the fewest possible' : ''}!`;
  autoSolveStarted = 'Auto-Solve is playing the shortest way.';
  autoSolveStopped = 'Auto-Solve stopped. Your move.';

  againstRule = ({ rule, from, allowed }: AgainstRule): string =>
    `The ${rule} rule lets a disk on ${from} go only to ${allowed.join(' or ')}.`;
  refusal = (reason: Refusal): string => {
    switch (reason.code) {
      case 'against-rule':
        return this.againstRule(reason);
      case 'larger-on-smaller':
        return `Disk ${reason.disk} cannot go on disk ${reason.onto}.`;
      case 'empty-peg':
        return `Peg ${reason.peg} is empty.`;
      case 'same-peg':
        return `The disk is already on ${reason.peg}.`;
      case 'auto-solving':
        return 'Auto-Solve is playing. Stop it to move by hand.';
      case 'nothing-to-undo':
        return 'There is no move to undo.';
      case 'nothing-to-redo':
        return 'There is no move to redo.';
      case 'undo-off':
        return 'Moves cannot be undone in this game.';
      case 'other-tab':
        return 'The game has changed in another tab.';
      case 'vetoed':
        return reason.message;
      case 'move-limit':
        return `A game holds up to ${formatCount(reason.limit)} moves. Press Reset to play again.`;
      case 'not-running':
        return {
          ready: 'Press Start first.',
          paused: 'The game is paused. Press Continue first.',
          won: 'This game is won. Press Play again for a new one.',
          closed: 'The game is closed.',
        }[reason.phase];
    }
  };

  hintText = (hint: Hint): string => {
    const { move, movesLeft, undo } = hint;
    const advice = `Move disk ${move.disk} from ${move.from} to ${move.to}.`;
    const left = `${counted(movesLeft, 'move')} left.`;
    if (!undo) return `${advice} ${this.hintReason(hint)} ${left}`;
    const times = ['once', 'twice'][undo.times - 1] ?? counted(undo.times, 'time');
    return `${advice} ${left} Undo is shorter: press it ${times}, for ${counted(undo.movesLeft, 'move')} in all.`;
  };
  hintReason = (hint: Hint): string => {
    const { disk, target, via, next } = hint;
    if (next) {
      const aim = `Disk ${disk} must reach ${target}`;
      if (next.after) return `${aim}. It goes to ${next.to} after ${counted(next.after, 'move')}.`;
      return `${aim}${next.to === target ? '' : ` by way of ${next.to}`}, and can move now.`;
    }
    const links = linksToTell(hint).map((link) =>
      link ? `, so ${link.disk} to ${link.to}` : ', …',
    );
    const aim = `Disk ${disk} goes to ${via ? `${via} on its way to ` : ''}${target}`;
    return `${aim}${links.join('') || ', and its way is clear'}.`;
  };

  closeTitle = 'Close the game?';
  closeWarning = 'This erases your records, your settings, the log and the game in progress.';
  cancel = 'Cancel';
  eraseAndClose = 'Erase and close';
  closedTitle = 'The game is closed';
  closedText = 'Your records, your settings, the log and the game have been erased.';
  openAgain = 'Open again';

  introTitle = 'How to play';
  introGoal = (pegs: readonly Peg[]): string =>
    `Move the whole tower from A to ${pegs.join(' or ')}.`;
  introPuzzleGoal = 'Bring each disk to its outline on the board.';
  introRules = [
    'Move one disk at a time, from the top of a peg.',
    'Never put a disk on a smaller one.',
  ];
  /** Explains the cyclic or adjacent rule in How to play. */
  introRule = ({ rule, pegs }: Layout): string =>
    ({
      any: '',
      cyclic: `A disk goes only one step, one way round: ${[...pegs, 'A'].join(' → ')}.`,
      adjacent: `A disk goes only to a peg beside its own: ${pegs.join(' ⇄ ')}.`,
    })[rule];
  introWaysTitle = 'Move as you like';
  introWays = [
    'Drag a disk to another peg.',
    'Tap a peg, then another.',
    'Press a button under a peg.',
  ];
  /** Explains the letter keys in How to play. `to` is a peg that a disk on A may move to. */
  introKeys = (keys: Readonly<Record<'A' | 'B' | 'C', string>>, to: 'B' | 'C' = 'C'): string =>
    `Type two letters: ${keys.A.toUpperCase()} then ${keys[to].toUpperCase()} moves a disk from A to ${to}.`;
  /** Introduces the list of `moveKeys` in How to play. */
  introMoveKeys = 'Press one key:';
  introDone = 'Got it';

  resultsTitle = 'Solved!';
  resultsPerfectTitle = 'A perfect game!';
  resultsMoves = ({ moveCount, minimumMoves }: GameWin): string =>
    moveCount === minimumMoves
      ? 'Not one move was wasted.'
      : `That is ${counted(moveCount - minimumMoves, 'move')} more than the minimum.`;
  newRecord = 'New record!';
  resultsFirstWin = 'Your first win here sets the time to beat.';
  /** Compares a time with the record. `gap` is in milliseconds, and negative for a new record. */
  resultsGap = (gap: number): string => {
    const amount =
      Math.abs(gap) < 60_000 ? `${(Math.abs(gap) / 1000).toFixed(2)} s` : formatTime(Math.abs(gap));
    if (gap === 0) return 'That equals your record.';
    return gap < 0 ? `${amount} faster than before.` : `${amount} behind your record.`;
  };
  stars = (stars: number): string => `${counted(stars, 'star')} of 3`;
  resultsAssisted = 'This game had help, so it sets no record.';
  resultsDismiss = 'See the board';
  playAgain = 'Play again';
  nextLevel = 'Next level';
  review = 'Review';
  sharedReview = "This is someone else's game.";
  assistedReview = 'This game had help.';

  cannotSave = 'This browser cannot save the game.';
  saveDamaged = 'A damaged save could not be opened and has been kept aside. You can still play.';
  saveNewer =
    'A save from a newer version could not be opened and has been kept aside. You can still play.';
  loadFailed = 'That could not be loaded. Check your connection and try again.';
  partMissing = 'Not loaded. Reload to try again.';
  dismiss = 'OK';

  /** Replacements for the texts of `ngx-hanoi/analysis`. */
  analysis: Partial<HanoiAnalysisTexts> = {};
}
