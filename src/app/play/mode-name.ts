import { InjectionToken } from '@angular/core';
import type { ModeName } from './mode';

/** Which mode a session is. */
export const MODE_NAME = new InjectionToken<ModeName>('MODE_NAME');
