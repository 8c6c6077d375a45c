import { formatTime } from 'ngx-hanoi';
import { linksToTell } from 'ngx-hanoi/core';
import type { HanoiTexts } from '../provide-locale';
import { analysis } from './analysis';
import { decimal, either, move, moves, number } from './words';

const PRESETS: Record<string, string> = { Easy: '简单', Middle: '中等', Difficult: '困难' };

/** The library's texts in Simplified Chinese. Pass them to `provideHanoiLocale`. */
export const HANOI_ZH: HanoiTexts = {
  game: '汉诺塔',
  playTime: '游戏用时',
  bestRecord: '最佳纪录',
  movesAndMinimum: '步数 / 最少步数',
  time: '用时',
  best: '最佳',
  moves: '步数',
  assistedTime: '有帮助',

  start: '开始',
  pause: '暂停',
  continue: '继续',
  pressHere: '先按这里',
  reset: '重置',
  close: '关闭',
  undo: '撤销',
  redo: '重做',
  hint: '提示',
  step: '单步',
  startAutoSolve: '开始自动求解',
  stopAutoSolve: '停止自动求解',
  autoSolve: '自动求解',
  more: '更多',
  speed: '速度',
  speedValue: (perSecond) => `每秒 ${moves(perSecond)}`,
  speedShort: (perSecond) => `${number(perSecond)}/秒`,

  difficulty: '难度',
  difficultyLocked: '重置后可更改',
  presetName: (name) => PRESETS[name] ?? name,
  addDisk: '增加一个圆盘',
  removeDisk: '减少一个圆盘',
  diskCount: (disks) => `${disks} 个圆盘`,

  goal: '目标',
  classicTower: '经典塔',

  board: '盘面',
  pegRoles: { A: '起点', B: '中转', C: '终点' },
  pegContents: (disks) =>
    disks.length === 0 ? '空' : `从上到下是 ${[...disks].reverse().join('、')} 号盘`,
  moveButton: ({ from, to }) => `${from}→${to}`,
  moveButtonDescription: ({ from, to }) => `把 ${from} 柱最上面的圆盘移到 ${to} 柱`,
  pausedBadge: '已暂停',
  concealedBadge: '开始后显示',

  log: '走法记录',
  emptyLog: '你走的每一步会显示在这里。',
  logEntry: (played) => (played.reversed ? `{${move(played)}}` : move(played)),

  ready: (pegs) => `把整座塔移到 ${either(pegs)} 柱。按“开始”即可。`,
  readyForPuzzle: '把盘面摆成目标的样子。按“开始”即可。',
  moveToStart: '走出第一步即开始计时。',
  moveToContinue: '已暂停。再走一步即继续计时。',
  started: '开始！拖动圆盘、点两根柱子或按按钮都可以。',
  paused: '已暂停。按“继续”接着玩。',
  continued: '该你走了。',
  restored: '游戏已恢复到你离开时的样子。请按“继续”。',
  restoredOld: '最后几步未能保存，游戏已恢复到那几步之前。',
  followed: (phase) =>
    phase === 'paused'
      ? '这一局已在另一个标签页里接着玩过。按“继续”在这里玩。'
      : `这一局已在另一个标签页里${phase === 'won' ? '完成' : '被重置或关闭'}。`,
  otherPuzzle: '另一个标签页正在玩别的谜题。这一题会在这里等你。',
  gameReplaced: '你的上一局已暂存。',
  bringBack: '找回上一局',
  lifted: (disk, peg, limit) =>
    `已从 ${peg} 柱拿起 ${disk} 号盘。请${limit ? `在 ${number(limit)} 秒内` : ''}选择柱子。`,
  liftedNothing: (peg) => `${peg} 柱是空的。下一个键将结束这一组按键。`,
  putBack: '已取消选择。该你走了。',
  moved: ({ disk, from, to }) => `${disk} 号盘从 ${from} 移到了 ${to}。`,
  won: ({ moveCount, minimumMoves }) =>
    `你用 ${moves(moveCount)}完成了${moveCount === minimumMoves ? '，正是最少步数' : ''}！`,
  autoSolveStarted: '正在按最短走法自动求解。',
  autoSolveStopped: '自动求解已停止。该你走了。',

  againstRule: ({ rule, from, allowed }) =>
    `按${rule === 'cyclic' ? '循环' : '相邻'}规则，${from} 柱上的圆盘只能移到 ${either(allowed)} 柱。`,
  refusal: (reason) => {
    switch (reason.code) {
      case 'against-rule':
        return HANOI_ZH.againstRule(reason);
      case 'larger-on-smaller':
        return `${reason.disk} 号盘不能放在 ${reason.onto} 号盘上。`;
      case 'empty-peg':
        return `${reason.peg} 柱是空的。`;
      case 'same-peg':
        return `圆盘已经在 ${reason.peg} 柱上了。`;
      case 'auto-solving':
        return '正在自动求解。停止后才能自己走。';
      case 'nothing-to-undo':
        return '没有可撤销的步骤。';
      case 'nothing-to-redo':
        return '没有可重做的步骤。';
      case 'undo-off':
        return '本局不能撤销。';
      case 'other-tab':
        return '这一局已在另一个标签页里改变。';
      case 'vetoed':
        return reason.message;
      case 'move-limit':
        return `一局最多 ${moves(reason.limit)}。按“重置”再玩一局。`;
      case 'not-running':
        return {
          ready: '请先按“开始”。',
          paused: '游戏已暂停。请先按“继续”。',
          won: '本局已完成。按“再玩一次”开始新的一局。',
          closed: '游戏已关闭。',
        }[reason.phase];
    }
  },

  hintText: (hint) => {
    const { movesLeft, undo } = hint;
    const advice = `把 ${hint.move.disk} 号盘从 ${hint.move.from} 移到 ${hint.move.to}。`;
    const left = `还剩 ${moves(movesLeft)}。`;
    if (!undo) return `${advice}${HANOI_ZH.hintReason(hint)}${left}`;
    return `${advice}${left}撤销更快：按 ${number(undo.times)} 次“撤销”，总共只要 ${moves(undo.movesLeft)}。`;
  },
  hintReason: (hint) => {
    const { disk, target, via, next } = hint;
    const aim = (by?: string): string => `${disk} 号盘要${by ? `经 ${by} 柱` : ''}到 ${target} 柱`;
    if (next?.after) return `${aim()}。${moves(next.after)}之后它会移到 ${next.to} 柱。`;
    if (next) return `${aim(next.to === target ? undefined : next.to)}，现在就能动。`;
    const links = linksToTell(hint).map((link) => (link ? `${link.disk} 号到 ${link.to}` : '……'));
    return `${aim(via)}，${links.length > 0 ? `所以 ${links.join('，')}` : '路已经通了'}。`;
  },

  closeTitle: '关闭游戏？',
  closeWarning: '这会清除你的纪录、设置、走法记录和正在进行的游戏。',
  cancel: '取消',
  eraseAndClose: '清除并关闭',
  closedTitle: '游戏已关闭',
  closedText: '你的纪录、设置、走法记录和游戏都已清除。',
  openAgain: '重新打开',

  introTitle: '玩法',
  introGoal: (pegs) => `把整座塔从 A 柱移到 ${either(pegs)} 柱。`,
  introPuzzleGoal: '把每个圆盘移到盘面上它的轮廓处。',
  introRules: ['每次只能移动一根柱子最上面的圆盘。', '大盘不能放在小盘上。'],
  introRule: ({ rule, pegs }) =>
    rule === 'cyclic'
      ? `圆盘每次只能朝一个方向走一格：${[...pegs, 'A'].join(' → ')}。`
      : `圆盘只能移到相邻的柱子：${pegs.join(' ⇄ ')}。`,
  introWaysTitle: '任选一种方式移动',
  introWays: ['把圆盘拖到另一根柱子上。', '先点一根柱子，再点另一根。', '按柱子下方的按钮。'],
  introKeys: (keys, to = 'C') =>
    `输入两个字母：先按 ${keys.A.toUpperCase()} 再按 ${keys[to].toUpperCase()}，圆盘就从 A 移到 ${to}。`,
  introMoveKeys: '只按一个键：',
  introDone: '知道了',

  resultsTitle: '完成！',
  resultsPerfectTitle: '完美一局！',
  resultsMoves: ({ moveCount, minimumMoves }) =>
    moveCount === minimumMoves
      ? '一步也没有浪费。'
      : `比最少步数多 ${moves(moveCount - minimumMoves)}。`,
  newRecord: '新纪录！',
  resultsFirstWin: '这是你在这里的首胜，以后就来挑战这个时间。',
  resultsGap: (gap) => {
    const amount =
      Math.abs(gap) < 60_000 ? `${decimal(Math.abs(gap) / 1000, 2)} 秒` : formatTime(Math.abs(gap));
    if (gap === 0) return '与你的纪录持平。';
    return gap < 0 ? `比之前快 ${amount}。` : `比你的纪录慢 ${amount}。`;
  },
  stars: (stars) => `${stars} 颗星，满分 3 颗`,
  resultsAssisted: '本局使用了帮助，不计入纪录。',
  resultsDismiss: '查看盘面',
  playAgain: '再玩一次',
  nextLevel: '下一关',
  review: '复盘',
  sharedReview: '这是别人玩的一局。',
  assistedReview: '本局使用了帮助。',

  cannotSave: '此浏览器无法保存游戏。',
  saveDamaged: '有一份存档已损坏，无法打开，已另行保留。你仍可以继续玩。',
  saveNewer: '有一份存档来自更新的版本，无法打开，已另行保留。你仍可以继续玩。',
  loadFailed: '加载失败。请检查网络后重试。',
  partMissing: '未能加载。请刷新重试。',
  dismiss: '确定',

  analysis,
};
