import type { Translation } from '../translation';
import { all, decimal, moves, number, quoted } from './words';

const moment = new Intl.DateTimeFormat('zh', { dateStyle: 'medium', timeStyle: 'short' });
const seconds = (milliseconds: number): string => `${decimal(milliseconds / 1000, 1)} 秒`;

export const collect: Translation['collect'] = {
  tabs: { make: '出题', collect: '收集' },
  drop: '放下所有结果文件',
  heading: '收集结果',
  lead: '把所有参与者的文件一次拖到这里。每一步都会重放核对，任何内容都不会离开这个浏览器。',
  choose: '选择文件',
  addFiles: '添加文件',
  clear: '清空',
  exportCsv: '导出 CSV',
  exportWithCodes: '匿名导出',
  alsoCoded: '匿名导出时，这些列也换成代号：',
  collectSaved: '全部收集',
  unknownSet: '请从所属题组的链接下载',
  combined: '汇总',
  coded: '匿名结果',
  set: '题组',
  setChoice: (title, files) => `${title}（${number(files)}）`,
  version: (title, version) => `${title}，版本 ${version}`,
  versionFacts: (count, id, start) =>
    [`${count} 道题`, start && `最早作答于 ${moment.format(start)}`, id]
      .filter(Boolean)
      .join(' · '),
  totals: (participants, trials, flagged) =>
    `${number(participants)} 位参与者，${number(trials)} 次作答，${number(flagged)} 次有疑问`,

  leftOut: (count) => `未计入（${number(count)}）`,
  omissions: {
    unreadable: '无法读取。结果文件应是 UTF-8 编码的 CSV 表格；在电子表格中请另存为“CSV UTF-8”。',
    'bad-response': '这份答卷中的结果无法读取，可能被截断或丢失了换行。',
    cut: '问卷截断了这份结果。完整的行都已保留，其余部分已丢失。',
    empty: '无法作为结果文件读取，因为它没有数据行。',
  },
  tooLarge: (file, row) => `内容太大。每个文件最多 ${file} MB，每行最多 ${row} MB。`,
  noResults: (count) => `其中有 ${number(count)} 份答卷没有结果。`,
  missingColumns: (names) => `无法作为结果文件读取，因为缺少${all(names.map(quoted))}。`,
  badRow: (line, cause) => `第 ${number(line)} 行未计入。${cause}`,
  rowFaults: {
    trial: '其题号不是有效的题号。',
    cells: '其单元格与表头不符。',
    repeated: '它与前面的一次作答重复。',
  },
  duplicate: (participant, originalFile) =>
    `这是重复文件：${originalFile} 已包含 ${participant} 的这些结果。`,
  otherSet: (title) => `它来自另一个题组${quoted(title)}。`,

  flaggedRows: (count) => `有疑问（${number(count)}）`,
  disagrees: (columns) => `该行与其走法不符。请查看${all(columns.map(quoted))}。`,
  otherPuzzle: '它的谜题与多数参与者的不同。',
  badMove: (place) => `第 ${moves(place)}无法读取、违规，或出现在完成之后。`,

  trials: '参与者与各题',
  trialsNote: '每格是所走的步数。点选一格即可复盘。',
  participant: '参与者',
  namesake: (participant, place) => `${participant} #${place}`,
  namesakes: (count) => `同名（${number(count)}）`,
  origin: (file, start) => (start ? `${file}，开始于 ${moment.format(start)}` : file),
  puzzleTitle: (place, isPractice) => (isPractice ? `${place}（练习）` : `${place}`),
  marks: {
    perfect: '最少步数',
    solved: '已解出',
    helped: '借助帮助解出',
    unsolved: '未解出',
    flagged: '有疑问',
  },
  trialName: (participant, place) => `${participant}，第 ${place} 题`,
  cellName: (participant, place, count, mark) =>
    `${participant}，第 ${place} 题：${moves(count)}。${mark}`,
  notReached: '未做到',

  peopleNote:
    '各题之后的统计不含练习题和有疑问的作答。时间取中位数，多余步数取平均值。用时和多余步数只统计已解出的作答。',
  puzzles: '按题目',
  puzzlesNote: '不含有疑问的作答。用时和多余步数只统计已解出的作答。',
  puzzle: '题目',
  startAndGoal: '起点和目标',
  task: (start, goal, rules) => `${start} → ${goal}${rules ? `（${rules}）` : ''}`,
  figures: {
    minimum: '最少步数',
    trials: '作答数',
    solved: '已解出',
    perfect: '最优',
    helped: '有帮助',
    spareMoves: '多余步数',
    firstMove: '首步用时',
    time: '用时',
    violations: '违规',
    flagged: '有疑问',
  },
  count: number,
  mean: (value) => decimal(value, 1),
  seconds,

  endings: {
    solved: '已解出。',
    'move-limit': '因达到步数上限而结束。',
    'time-limit': '因达到时间上限而结束。',
    'gave-up': '已放弃。',
    unfinished: '下载文件时尚未完成。',
  },
  helpKinds: { hint: '提示', step: '单步', undo: '撤销', 'auto-solve': '自动求解' },
  helpUsed: (kinds) => `使用的帮助：${all(kinds)}。`,
  facts: (time, violations, pauses, reloads) =>
    `用时 ${seconds(time)}，违规 ${number(violations)} 次，暂停 ${number(pauses)} 次，刷新 ${number(reloads)} 次。`,
  closeReview: '关闭复盘',
};
