import type { PuzzleFault } from 'ngx-hanoi/core';
import { HANOI_ZH } from 'ngx-hanoi/locales';
import type { Translation } from '../translation';
import { disks, moves, number } from './words';

export const editor: Translation['editor'] = {
  title: '谜题编辑器',
  lead: '随意移动圆盘，或从大到小输入每个圆盘所在的柱子。',
  start: '起点',
  goal: '目标',
  minimum: (count) => `最少 ${moves(count)}。`,
  scramble: '打乱',
  cancel: '取消',
};

export const rules: Translation['rules'] = {
  pegs: '柱子数',
  rule: '规则',
  ruleNames: { any: '任意移动', cyclic: '单向循环', adjacent: '只走相邻' },
  name: ({ pegs, rule }) => {
    const name = { 3: '三柱', 4: '四柱', 5: '五柱' }[pegs];
    if (rule === 'any') return name;
    return pegs === 3 ? rules.ruleNames[rule] : name + rules.ruleNames[rule];
  },
  line: ({ pegs, rule }) => {
    if (rule === 'cyclic')
      return `循环规则：圆盘只能按 ${[...'ABCDE'.slice(0, pegs), 'A'].join(' → ')} 移动。`;
    if (rule === 'adjacent') return '相邻规则：不能跨过柱子。';
    return pegs === 5 ? '多两根柱子：八个圆盘只需 23 步。' : '多一根柱子，步数少得多。';
  },
};

function describe(fault: PuzzleFault): string {
  switch (fault.code) {
    case 'empty-position':
      return '局面不能为空，至少要有一个圆盘。';
    case 'no-goal':
      return '谜题需要一个目标。';
    case 'already-solved':
      return '起点和目标相同。';
    case 'bad-letter':
      return `局面只能含字母 ${fault.pegs.join('、')}，但第 ${fault.place} 个字符是“${fault.letter}”。`;
    case 'disk-count':
      return `可用 1 至 ${disks(fault.limit)}，不能是 ${number(fault.disks)} 个。`;
    case 'different-sizes':
      return `起点和目标的圆盘数必须相同，现在分别是 ${fault.disks} 和 ${fault.other}。`;
    case 'bad-pegs':
      return `柱子数只能是 3、4 或 5，不能是 ${fault.given}。`;
    case 'bad-rule':
      return `规则只能是 any、cyclic 或 adjacent，不能是 ${fault.given}。`;
    case 'illegal-move':
      return `第 ${moves(fault.number)}不合规则。${HANOI_ZH.refusal(fault.reason)}`;
  }
}

export const faults: Translation['faults'] = {
  describe: ({ fault }) => (fault.of ? `无法读取${editor[fault.of]}。` : '') + describe(fault),
};

export const jobs: Translation['jobs'] = {
  progress: '进度',
  cancel: '取消',
  failed: '处理意外中断，请重试。',
};

export const table: Translation['table'] = {
  sort: '排序',
  pagesOf: (name) => `${name}：分页`,
  paginator: {
    firstPageLabel: '第一页',
    previousPageLabel: '上一页',
    nextPageLabel: '下一页',
    lastPageLabel: '最后一页',
  },
  range: (first, last, total) => `${number(first)}–${number(last)}，共 ${number(total)} 项`,
};
