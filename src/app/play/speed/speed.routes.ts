import type { Routes } from '@angular/router';
import { ChallengeSessions } from './challenge-sessions';
import { provideSpeed } from './provide-speed';
import { SpeedPage } from './speed-page';

export default [
  { path: '', providers: [provideSpeed(), ChallengeSessions], component: SpeedPage },
] satisfies Routes;
