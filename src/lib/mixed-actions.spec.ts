import type { Peg } from 'ngx-hanoi/core';
import { anyMove, fc } from '../test-support/arbitraries';
import { useFakeTime } from '../test-support/fake-time';
import { distancesFrom, step } from '../test-support/graph';
import { MemoryStorage } from '../test-support/memory-storage';
import { openGame, settle } from '../test-support/open-game';

const TO_GOAL = distancesFrom('CCC');
const MOVES = ['AB', 'AC', 'BA', 'BC', 'CA', 'CB'];

/** The game in its plainest form: whole positions on stacks. */
class Model {
  phase = 'ready';
  trail = ['AAA'];
  undone: string[] = [];
  moves = 0;
  time = 0;
  assisted = false;

  constructor(public best?: number) {}

  get position() {
    return this.trail.at(-1)!;
  }

  start() {
    if (this.phase !== 'won') this.phase = 'running';
  }

  wait(milliseconds: number) {
    if (this.phase === 'running') this.time += milliseconds;
  }

  pause() {
    if (this.phase === 'running') this.phase = 'paused';
  }

  goTo(next: string | null | undefined, undone: string[] = []) {
    if (this.phase !== 'running' || !next) return;
    if (next === this.trail.at(-2)) this.trail.pop();
    else this.trail.push(next);
    this.undone = undone;
    this.moves++;
    if (next !== 'CCC') return;
    this.phase = 'won';
    if (!this.assisted) this.best = Math.min(this.best ?? Infinity, this.time);
  }

  bestMove() {
    const left = TO_GOAL.get(this.position)!;
    return MOVES.find(([from, to]) => TO_GOAL.get(step(this.position, from, to)!) === left - 1);
  }

  assist() {
    this.start();
    if (this.phase === 'running') this.assisted = true;
  }

  playBest() {
    const move = this.bestMove();
    if (move) this.goTo(step(this.position, move[0], move[1]));
  }
}

const ACTIONS = {
  button: 4,
  keys: 4,
  tap: 4,
  drag: 4,
  best: 40,
  undo: 6,
  redo: 4,
  start: 10,
  pause: 2,
  wait: 6,
  hint: 1,
  step: 1,
  solve: 1,
  reset: 3,
  reload: 4,
};

describe('a random mix of actions', () => {
  const time = useFakeTime();

  it('agrees with a simple model throughout', async () => {
    const names = Object.entries(ACTIONS).flatMap(([name, weight]) => Array(weight).fill(name));
    const actions = fc.sample(fc.tuple(fc.constantFrom(...names), anyMove), 5000);
    const storage = new MemoryStorage();
    const open = () => openGame({ disks: 3, storageKey: 'k' }, storage);
    let tab = open();
    let model = new Model();
    const wins = new Set<boolean>();

    for (const [index, [name, { from, to }]] of actions.entries()) {
      const { game, solver } = tab;
      const byModel = () => model.goTo(step(model.position, from, to));
      const perform: Record<string, () => unknown[]> = {
        button: () => [game.move({ from, to }, 'button'), byModel()],
        drag: () => [game.move({ from, to }, 'drag'), byModel()],
        keys: () => [game.pressKey(from), game.pressKey(to), byModel()],
        tap: () => [game.tap(from), game.tap(to), game.clearDeparture(), byModel()],
        best: () => [
          [...(model.bestMove() ?? '')].map((key) => game.pressKey(key as Peg)),
          model.playBest(),
        ],
        undo: () => [
          game.undo(),
          model.goTo(model.trail.at(-2), [...model.undone, model.position]),
        ],
        redo: () => [game.redo(), model.goTo(model.undone.at(-1), model.undone.slice(0, -1))],
        start: () => [game.start(), model.start()],
        pause: () => [game.pause(), model.pause()],
        wait: () => [time.stall(index), model.wait(index)],
        hint: () => [solver.showHint(), model.assist()],
        step: () => [solver.step(), model.assist(), model.playBest()],
        solve: () => [
          solver.start(),
          time.pass(500),
          solver.stop(),
          model.assist(),
          model.wait(500),
          model.playBest(),
        ],
        reset: () => [game.reset(), (model = new Model(model.best))],
        reload: () => [tab.destroy(), (tab = open()), model.pause()],
      };
      perform[name]();
      await settle();

      const { time: playTime, assisted } = tab.game.snapshot();
      const actual = [
        tab.game.position(),
        tab.game.phase(),
        tab.game.moveCount(),
        playTime,
        assisted,
        tab.records.best(),
      ];
      const expected = [
        model.position,
        model.phase,
        model.moves,
        model.time,
        model.assisted,
        model.best,
      ];
      if (actual.join() !== expected.join())
        throw new Error(`Action ${index}, ${name}: ${actual} is not ${expected}`);
      if (model.phase === 'won') wins.add(model.assisted);
    }
    expect(wins)
      .withContext('won both with and without help')
      .toEqual(new Set([true, false]));
  }, 60_000);
});
