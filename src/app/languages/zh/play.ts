import { formatTime } from 'ngx-hanoi';
import type { Translation } from '../translation';
import { disks, moves, number } from './words';

export const daily: Translation['daily'] = {
  date: (date) => date.toLocaleDateString('zh', { weekday: 'long', day: 'numeric', month: 'long' }),
  streak: '连续天数',
  calendar: '往日谜题',
  today: '今日谜题',
  share: '分享',
  copy: '复制',
  result: (count, time) => `${moves(count)}，用时 ${formatTime(time)}`,
  shareTitle: (day) => `汉诺塔 ${day}`,
  pending: '今天完成昨天的谜题，仍可计入连续天数。',
  late: '补做往日的谜题不计入连续天数。',
  early: '到了那一天，就会计入连续天数。',
  futureDay: (date) => `${date.toLocaleDateString('zh', { dateStyle: 'long' })}的谜题还没有发布。`,
  stillOpen: '这一天还没有成绩：不用帮助完成即可获得。',
  shared: (result) => `分享和复制的是你的首次成绩：${result}。`,
  next: (wait, unit) => `下一题在${new Intl.RelativeTimeFormat('zh').format(wait, unit)}。`,
  streakIs: (days) => `你已连续 ${number(days)} 天。`,
  card: {
    title: '每日',
    bestStreak: '最长',
    firstWeekday: 1,
    earlier: '上个月',
    later: '下个月',
    month: (date) => date.toLocaleDateString('zh', { month: 'long', year: 'numeric' }),
    weekday: (date, weekday) => date.toLocaleDateString('zh', { weekday }),
    day: (date, stars, isLate, isUnfinished) => {
      const name = date.toLocaleDateString('zh', { dateStyle: 'full' });
      if (stars === 0) return `${name}：${isUnfinished ? '进行中' : '未完成'}`;
      return `${name}：${isLate ? '已补做' : '已完成'}，${stars} 颗星`;
    },
    explanation: '选一天即可玩当天的题。补做的颜色较浅，不能接上连续天数。圆点表示还没玩完。',
  },
};

export const linkFaults: Translation['puzzles']['linkFaults'] = {
  repeated: (name) => `链接中的“${name}”出现了不止一次。`,
  noPuzzle: '链接没有指定谜题。',
  badDisks: (min, max, text) => `圆盘数必须在 ${min} 到 ${max} 之间，不能是“${text}”。`,
  noRules: '链接缺少规则，可能被截断了。',
  noStart: '链接有目标，却没有起点。',
  noGoal: '链接有起点，却没有目标。',
  otherDisks: (count, text) => `起点有 ${disks(count)}，链接却要求“${text}”。`,
  tooLong: (limit) => `链接超过了 ${moves(limit)}。`,
  badMove: (place) => `无法读取第 ${moves(place)}。`,
  unfinished: '走法没有到达目标，链接可能被截断了。',
  afterWin: (place) => `第 ${moves(place)}已经完成，后面却还有走法。`,
};

export const puzzles: Translation['puzzles'] = {
  title: '谜题',
  all: '全部谜题',
  resume: { title: '继续', line: (count, made) => `${disks(count)}，已走 ${moves(made)}。` },
  scramble: { title: '随机局面', line: '把随机局面整理成 C 柱上的一座塔。' },
  editor: {
    title: '自己出题',
    line: '任选起点、目标和规则，自己玩或发给别人。',
    warning: '开始后，当前这一局会被暂存。',
    play: '玩这道题',
  },
  rung: (count, stars) => `${disks(count)}，${stars} 颗星`,
  linkFaults,
  brokenLink: (fault) => ({
    title: '这个链接无法打开',
    text: `${fault}你自己的游戏没有改变。`,
    dismiss: '确定',
  }),
  replaceGame: {
    title: '替换当前的游戏？',
    text: '你有一局还没玩完。打开这道题会把它暂存，之后可从“游戏”菜单找回。',
    dismiss: '保留我的游戏',
    confirm: '打开谜题',
  },
};

export const sharing: Translation['sharing'] = {
  puzzleCopied: '已复制这道题的链接。',
  pageCopied: '已复制这个游戏的链接。',
  embed: {
    title: '嵌入这道题',
    frame: {
      name: '框架',
      note: '适用于可能不允许脚本的课程页面或博客。',
      copy: '复制框架',
      copied: '已复制框架代码。',
    },
    element: {
      name: '元素',
      note: '适用于你自己的网页，会沿用该网页的字体。',
      copy: '复制元素',
      copied: '已复制元素代码。',
    },
    notCopied: '请选中代码并复制。',
    done: '完成',
  },
  gameCopied: '已复制本局复盘的链接。',
  copied: '已复制，可以粘贴了。',
  copyByHand: { title: '请复制以下内容', dismiss: '完成' },
  tooLong: (limit) => ({
    title: '步数太多，无法生成链接',
    text: `一个链接最多容纳 ${moves(limit)}。你可以把本局导出为文件。`,
    dismiss: '确定',
  }),
  share: '分享',
  shareSolution: '分享解法',
  export: '导出',
  formats: { csv: '导出 CSV', json: '导出 JSON' },
};

export const gameMenu: Translation['gameMenu'] = {
  items: {
    restart: '重新开始',
    bringBack: '找回上一局',
    newGame: '新游戏…',
    autoSolve: '自动求解',
    stopAutoSolve: '停止自动求解',
    review: '复盘',
    showMap: '显示地图',
    hideMap: '隐藏地图',
    copyLink: '复制链接',
    copyEmbed: '复制嵌入代码',
  },
  newGame: {
    title: '新游戏',
    disks: '圆盘数',
    diskCount: disks,
    minimum: (count) => `最短解法需要 ${moves(count)}。`,
    warning: '当前这一局会被暂存，可从“游戏”菜单找回。',
    start: '新游戏',
    cancel: '取消',
  },
};

export const towers: Translation['towers'] = {
  title: '各座塔',
  legend: '最少步数，最佳用时',
  eitherPeg: '到 B 或 C',
  next: '下一个挑战',
  play: '去玩',
  empty: '不用帮助完成一座塔即可得星。用最少步数完成得三颗。',
  others: (count) => `其他谜题（${number(count)}）`,
  puzzle: ({ start, goals }, rules) =>
    `${start} → ${goals.join(' 或 ')}${rules ? `（${rules}）` : ''}`,
  disks,
  moves,
};
