import type { Point } from '../game-page';

/** The little that the suite needs from a browser that Playwright cannot drive. */
export interface Driver {
  version: string;
  open(url: string): Promise<void>;
  evaluate<T>(expression: string): Promise<T>;
  type(keys: string): Promise<void>;
  /** Presses the mouse at the first point, passes through the rest and lets go. */
  stroke(points: Point[]): Promise<void>;
  close(): Promise<void>;
}
