import type { Type } from '@angular/core';
import { HanoiSolver } from '../capabilities/auto-solve/solver';
import { ClockHolds } from '../capabilities/clock/clock-holds';
import { HanoiPreferences } from '../capabilities/preferences/preferences';
import { HanoiRecords } from '../capabilities/records/records';
import { Autosave } from '../capabilities/saves/autosave';
import { HanoiReplacedGame } from '../capabilities/saves/replaced-game';
import { SaveStore } from '../capabilities/saves/save-store';
import { HanoiSession } from './session';

/** What every game has, with or without a view. */
export const SESSION_CAPABILITIES: readonly Type<unknown>[] = [
  SaveStore,
  HanoiPreferences,
  HanoiRecords,
  HanoiReplacedGame,
  Autosave,
  HanoiSolver,
  ClockHolds,
  HanoiSession,
];
