import type { Translation } from '../translation';
import { disks, either, moves, number, quoted } from './words';

export const make: Translation['make'] = {
  heading: '用链接布置谜题',
  lead: '选好谜题，发出一个链接，再从每位参与者那里收回一份结果文件。',
  title: '标题',
  instructions: '说明',
  startFrom: '从这里开始',
  ready: {
    lesson: {
      title: '入门第一课',
      instructions:
        '从两个圆盘开始，逐步增加到四个。每次都想一想：最大的圆盘要去哪里，是什么挡住了它。需要时可以用“撤销”和“提示”。',
    },
    graded: {
      title: '由易到难的一组',
      instructions: '两道练习题之后是十二道越来越长的题。先想好再动手，步数越少越好。',
    },
  },
  blank: '空题组',
  editLink: '要编辑的题组链接',
  open: '打开',
  replaced: '你的题组已被替换。',
  removed: '已删除这道题。',
  bringBack: '找回',

  puzzles: (count, most) => `谜题（${count} / ${most}）`,
  source: '类型',
  sources: { generated: '自动生成', towers: '整塔' },
  numbers: {
    count: '题数',
    disks: '圆盘数',
    shortest: '最少步数',
    longest: '最多步数',
    seed: '随机种子',
    fewestDisks: '最少圆盘',
    mostDisks: '最多圆盘',
  },
  ending: '终局',
  endings: { tower: '成一座塔', spread: '分散摆放' },
  add: { generated: '添加谜题', towers: '添加整塔' },
  addFromEditor: '用编辑器添加',
  addToSet: '加入题组',
  change: '修改这道题',
  added: (count) => `已添加 ${count} 道题。`,
  repeats: (count) => `有 ${count} 道题已在题组中，没有重复添加。`,
  addAgain: '仍然添加',
  stoppedShort: (least, most) =>
    `找到的题没有覆盖整个范围：按这个圆盘数，最短 ${moves(least)}，最长 ${moves(most)}。`,
  outOfRange: (field, least, most) =>
    `${quoted(field)}必须是 ${number(least)} 到 ${number(most)} 的整数。`,
  tooFew: (found) => `只找到 ${found} 道这样的题。请减少题数，或调整步数、圆盘数。`,
  noRoom: (room, most) => `一组最多 ${most} 道题，还能再加 ${room} 道。`,

  noPuzzles: '还没有谜题。',
  start: '起点',
  goal: '目标',
  size: (count, minimum) => `${disks(count)}，${moves(minimum)}`,
  sameAs: (place) => `与第 ${place} 题相同`,
  overLimit: '所需步数超过了步数上限。',
  practice: '练习',
  practiceOf: (place) => `第 ${place} 题作为练习`,
  up: (place) => `上移第 ${place} 题`,
  down: (place) => `下移第 ${place} 题`,
  edit: (place) => `编辑第 ${place} 题`,
  remove: (place) => `删除第 ${place} 题`,
  movedTo: (place, total) => `现在是第 ${place} 题，共 ${total} 题。`,

  help: '允许的帮助',
  helpKinds: { hints: '提示和单步', undo: '撤销和重做', autoSolve: '自动求解' },
  shows: '显示',
  showKinds: { minimum: '最少步数', clock: '计时' },
  limits: '每道题',
  limitNames: { moveLimit: '步数上限', timeLimit: '时间上限（秒）' },
  badLimit: {
    moveLimit: (most) => `请输入 1 到 ${number(most)} 的整数，或留空。`,
    timeLimit: (most) => `请输入 1 到 ${number(most)} 秒（如 90 或 1:30），或留空。`,
  },
  shuffled: '打乱顺序',
  shuffledNote: '每位参与者的顺序不同，练习题排在最前。',

  study: {
    heading: '用于研究',
    offers: '参与者可以使用',
    switches: {
      pause: '暂停',
      giveUp: '放弃',
      newParticipant: '换一位参与者',
      outline: '目标的轮廓',
    },
    fields: { parent: '问卷所在网站', keep: '要记录的参数', code: '完成码', finish: '结束链接' },
    hints: {
      parent: '该网站会收到结果。填写后，下方会出现要粘贴的代码。',
      keep: '每个参数成为一列，如 STUDY_ID,GROUP。',
      code: '显示在最后一页。从链接中也能看到。',
      finish: '在最后一页提供的 HTTPS 链接，其中的 {participant} 会换成编号。',
    },
    language: '语言',
    anyLanguage: '由参与者选择',
  },

  survey: {
    heading: '放进 Qualtrics 问卷',
    addFields: '在问卷流程的开头添加这些嵌入数据字段，所有问题共用，只需添加一次。',
    frame: { step: '把框架粘贴到某个问题的 HTML 中。', label: '框架', copy: '复制框架' },
    script: { step: '把脚本粘贴到该问题的 JavaScript 中。', label: '脚本', copy: '复制脚本' },
    copied: '代码已复制。',
    notCopied: '未能复制代码。请选中后手动复制。',
  },

  share: '分享',
  link: '链接',
  noLink: '题组中有了谜题，且各项填写无误后，就会出现链接。',
  linkNote: '整个题组都在这个链接里。加上 &participant=ID 可预先填入姓名。',
  copy: '复制链接',
  copied: '链接已复制。',
  notCopied: '未能复制链接。请选中后手动复制。',
  tryIt: '试一试',
  print: '打印',

  sheet: {
    name: '姓名',
    date: '日期',
    notation: '每一步用两个字母表示：AB 表示把 A 柱最上面的圆盘移到 B 柱。',
    puzzle: (place) => `第 ${place} 题`,
    explain: '步数太多，不必逐步写出。请算出最少步数，并说明理由。',
    count: '步数',
    answers: '答案',
    otherWays: '列出的走法不一定唯一，可能还有步数相同的走法。',
    fewest: (minimum) => `最少步数：${number(minimum)}`,
  },
};

export const take: Translation['take'] = {
  untitled: '一组谜题',
  askAgain: '请向发送者索取完整的链接。',
  size: (count) => `这一组共 ${count} 道题。每道题在你开始之前都不会显示。`,
  rules: '把盘面摆成目标的样子。每次只能移动最上面的一个圆盘，大盘不能放在小盘上。',
  ways: '可以拖动圆盘、点两根柱子，或输入柱子的字母。',
  moveLimit: (limit) => `每道题限 ${moves(limit)}。`,
  timeLimit: (seconds) =>
    `每道题限时 ${seconds % 60 ? `${number(seconds)} 秒` : `${number(seconds / 60)} 分钟`}。`,
  name: '姓名或编号',
  nameMissing: '请填写姓名或编号。',
  unfilledId: (placeholder) =>
    `链接本应带有你的编号，但 ${placeholder} 没有被填入。请输入你的编号。`,
  begin: '开始答题',
  beginAnew: '重新答题',
  privacy: '你的结果只保存在这个浏览器里。结束时可下载为文件。',
  language: '语言',
  willPost: (origin) => `每做完一道题，你的结果都会传给外层页面（${origin}）。`,
  cannotPost: (origin) =>
    `这个题组会把结果传给 ${origin}，但现在不是在该页面中打开的。结果只保存在这个浏览器里，结束时可下载为文件。`,
  posted: (origin) => `你的结果已传给外层页面（${origin}）。你也可以下载一份。`,
  surveyFull: '问卷存不下你的全部结果。继续之前，请下载结果，并把文件发给研究负责人。',
  code: '你的完成码：',
  finishAt: (host) => `前往 ${host} 完成`,

  sittings: (count) => `此浏览器中的结果（${count}）`,
  unreadable: '有些已保存的结果无法读取，已另行保留。',
  unlisted: '此浏览器暂时无法读取已完成的结果，因此列表可能不全。',
  earlier: (participant, done, total) => `${participant} 已完成 ${total} 题中的 ${done} 题。`,
  goOn: (participant) => `以 ${participant} 的身份继续`,
  sendAgain: '重新发送结果',
  erase: '清除',
  eraseTitle: '清除这份结果？',
  eraseWarning: (participant) => `${participant} 的结果清除后无法找回。请先确认你已拿到结果文件。`,
  cancelErase: '保留',
  eraseAnyway: '仍要清除',

  puzzle: '题目',
  practice: '练习',
  progress: (place, total) => `${place} / ${total}`,
  minimum: '最少步数',
  outOf: (limit) => `上限 ${limit}`,
  giveUp: '放弃',
  giveUpSure: '确定？',
  next: '下一题',
  endings: {
    solved: '完成',
    'move-limit': '步数已用完',
    'time-limit': '时间到',
    'gave-up': '你放弃了这道题',
    unfinished: '这道题还没有完成',
  },
  solvedIn: (count) => `用 ${moves(count)}完成。`,
  alreadySolved: '这道题已完成。请按“下一题”。',
  newParticipant: '换一位参与者',

  thanks: (participant) => `谢谢你，${participant}`,
  handIn: '请下载结果，并把文件交给出题的人。',
  download: '下载结果',
};

export const setLink: Translation['setLink'] = {
  broken: '这个链接无法打开',
  puzzleFlaw: (flaw) => {
    switch (flaw.code) {
      case 'form':
        return '需要起点和目标，如 AAA-CCC。';
      case 'rules':
        return '柱子数只能是 3、4 或 5，规则只能是 any、cyclic 或 adjacent。';
      case 'letters':
        return `每个字母必须是 ${either(flaw.pegs)}。`;
      case 'sizes':
        return '起点和目标的圆盘数不同。';
      case 'disks':
        return `按其规则最多只能有 ${disks(flaw.most)}。`;
      case 'solved':
        return '起点和目标相同。';
    }
  },
  fault: (fault) => {
    switch (fault.code) {
      case 'no-puzzles':
        return '链接没有指定谜题。';
      case 'repeated':
        return `链接中的${quoted(fault.name)}出现了不止一次。`;
      case 'too-many':
        return `链接中有 ${number(fault.count)} 道题，而一组最多 ${fault.most} 道。`;
      case 'count':
        return `链接注明有 ${fault.count} 道题，却只列出 ${fault.found} 道，可能被截断了。`;
      case 'too-long':
        return `${quoted(fault.name)}超过了 ${number(fault.most)} 个字符。`;
      case 'number':
        return `${quoted(fault.name)}必须是 1 到 ${number(fault.most)} 的整数，不能是${quoted(fault.text)}。`;
      case 'word':
        return `${quoted(fault.name)}必须是 ${either(fault.known)}，不能是${quoted(fault.text)}。`;
      case 'parent':
        return `${quoted(fault.name)}必须是单个网站的地址，如 https://survey.example.org，不能是${quoted(fault.text)}。`;
      case 'finish':
        return `${quoted(fault.name)}必须是以 https:// 开头且不含用户名的链接，不能是${quoted(fault.text)}。`;
      case 'keep-name':
        return `${quoted(fault.name)}无法记录${quoted(fault.text)}。名称须以字母开头，最多 40 个字符，只能用 A 到 Z、0 到 9、“_”、“-”和“.”。`;
      case 'keep-clash':
        return `${quoted(fault.name)}无法记录${quoted(fault.text)}，因为结果中已有同名的列。`;
      case 'keep-count':
        return `${quoted(fault.name)}最多记录 ${fault.most} 个参数。`;
      case 'puzzle':
        return `第 ${fault.number} 题${quoted(fault.text)}无法进行。${setLink.puzzleFlaw(fault.cause)}`;
    }
  },
};
