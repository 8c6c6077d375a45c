import { formatTime } from 'ngx-hanoi';
import type { Translation } from '../translation';
import { disks, moves, number } from './words';

const MOMENT = new Intl.DateTimeFormat('zh', { dateStyle: 'medium', timeStyle: 'short' });

export const progress: Translation['progress'] = {
  title: '进度',
  moves,
  time: formatTime,
  empty: {
    title: '这里还是空的',
    text: '完成一局后，星级、用时和复盘就会出现在这里。解开每日谜题即可开始累计连续天数。如果你有备份，可用“恢复”导入。',
    play: '玩一局',
    daily: '今日谜题',
  },
  unprotected: '空间不足或长时间未访问时，此浏览器可能会删除这些内容。备份可以保住它们。',
  unstored:
    '此浏览器无法保存你的历史：存储已被禁用或已满。你可以继续玩，但只会保留最近的几局。请备份，把它们存成文件。',
  games: {
    title: '已完成的游戏',
    count: (count) => `${number(count)} 局`,
    range: (first, last, count) =>
      `${number(first)}–${number(Math.min(last, count))}，共 ${number(count)} 局`,
    newer: '较新',
    older: '较早',
    loading: '正在加载…',
    empty: '你完成的每一局都会列在这里，可随时复盘。',
    name: (kind, count) => `${kind}，${disks(count)}`,
    daily: (day) => `${day.toLocaleDateString('zh', { dateStyle: 'medium' })}的每日谜题`,
    date: (at) => MOMENT.format(at),
    assisted: '有帮助',
    review: '复盘',
    caption: (at) => `你在 ${MOMENT.format(at)} 玩的一局。重试会在“谜题”中打开。`,
  },
  backup: {
    backUp: '备份',
    backUpNow: '立即保存备份',
    restore: '恢复',
    export: '导出 CSV',
    drop: '放下备份文件即可恢复',
    working: '正在处理…',
    failed: '操作失败。请刷新页面后重试。',
    written: ({ file, games, isComplete }) =>
      `已保存 ${file}，含 ${number(games)} 局已完成的游戏。` +
      (isComplete ? '' : '未能读取全部已存历史，可能缺少部分对局。'),
    unfinished: (name, count, made) => `${name}（${disks(count)}，${moves(made)}）`,
    programSetAside: '这里已有的程序已保留。用该页面的“找回代码”可打开备份中的程序。',
    restored: (added, setAside, leftOut) =>
      (added === undefined
        ? '纪录和设置已恢复，但此浏览器无法保存已完成的游戏。请保留该文件。'
        : `备份已恢复，新增 ${number(added)} 局已完成的游戏。`) +
      (setAside.length > 0
        ? `因为那里已有进行中的游戏，以下对局已暂存：${setAside.join('；')}。可在该页“游戏”菜单中用“找回上一局”打开。`
        : '') +
      (leftOut.length > 0
        ? `以下对局无处可放，未能恢复：${leftOut.join('；')}。请保留该文件。`
        : ''),
    refused: (file, why) => {
      const unchanged = '没有做任何更改。';
      switch (why.fault) {
        case 'foreign':
          return `${file} 不是本游戏的备份。请选择由“备份”生成的文件。${unchanged}`;
        case 'too-large':
          return `${file} 太大：最多只能恢复 ${why.megabytes} MB 的文件。${unchanged}`;
        case 'broken':
          return `${file} 已损坏：内容不完整，或不再是有效的 JSON。${unchanged}`;
        case 'damaged':
          return `${file} 在“${why.place}”处已损坏。${unchanged}`;
        case 'newer':
          return `${file} 来自更新的版本。请刷新以更新游戏，然后重试。${unchanged}`;
      }
    },
  },
  close: {
    warning:
      '你的游戏历史、星级、每日成绩和连续天数、竞速成绩和按键、课程进度和程序，以及其他模式中的游戏也会一并清除。',
    backUp: '先备份',
  },
};
