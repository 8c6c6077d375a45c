import type { Translation } from '../translation';
import { disks, moves, number } from './words';

export const write: Translation['write'] = {
  stub: [
    'move(disk, src, dst) 移动圆盘。',
    '也可以写 move(src, dst)。',
    '把 n 个圆盘从 src 移到 dst。',
  ],
  editor: '你的程序。',
  keys: 'Tab 缩进；先按 Esc 再按 Tab 离开；Ctrl+Enter 运行。',
  startOver: '从头再来',
  bringBack: '找回代码',
  run: '运行',
  stop: '停止',
  output: '输出',
  idle: '写好 solve，再按“运行”。',
  limits: ({ seconds, lines, calls, output }) =>
    `每次运行最多 ${seconds} 秒、${number(lines)} 行、${number(calls)} 次调用，输出最多 ${number(output)} 个字符。`,
  tooLong: (limit) => `未能插入：程序最多 ${number(limit)} 个字符。`,
  downloading: ['正在下载 Python…', '只需下载一次，之后可离线使用。'],
  starting: '正在启动 Python…',
  running: ['正在运行…'],
  stopped: ['已停止。'],
  failed: ['无法加载这种编程语言。', '请检查网络，再按“运行”重试。'],
  steps: {
    call: (call) => `${call} 开始。`,
    return: (call) => `${call} 返回。`,
    fault: (call) => `${call} 在这里停止。`,
  },
  tests: {
    title: '测试',
    columns: '步数 / 最少',
    trial: (trial) => `${disks(trial.disks)}，${trial.from}→${trial.to}`,
    passed: '通过',
    failed: '未通过',
  },
  outcomes: {
    solved: (count) => `用 ${moves(count)}完成。`,
    against: (count, fewest) =>
      count === fewest ? '这是最少的步数。' : `最少只要 ${moves(fewest)}。`,
    inCall: (call) => `发生在 ${call} 中。`,
    atLine: (line, message) => `第 ${line} 行：${message}`,
    badMove: (args) =>
      `move(${args}) 不是有效的移动。它需要圆盘编号和 A、B、C 中的两根柱子，或者只给两根柱子。`,
    failedCall: (call) => `${call} 没有完成任务。`,
    failedBefore: (call) => `在此之前，${call} 没有完成任务。`,
    job: (job) => `它应该把 ${disks(job.disks)}从 ${job.from} 移到 ${job.to}。`,
    movedNothing: '它什么也没移动：需要调用 move，或者输出每一步。',
    leftOn: (peg) => `结果停在了 ${peg}。参数的顺序是 n, src, dst, via 吗？`,
    leftApart: '结果圆盘留在了别处。',
    unread: '它没有调用 move，输出里也读不出走法。请按 A -> C 的样子输出每一步。',
    illegal: (move, line) => `第 ${move} 步（第 ${line} 行）不合规则。`,
    noSuchDisk: (disk) => `没有 ${disk} 号盘。`,
    notOnTop: (disk, peg, top) => `${peg} 柱最上面是 ${top} 号盘，不是 ${disk} 号盘。`,
    endless: '递归停不下来：缺少基本情形，或者永远到不了它。',
    firstCalls: (calls) => `最初的调用：${calls}……`,
    limits: {
      lines: (limit) => `执行了 ${number(limit)} 行后被停止。是不是有死循环？`,
      calls: (limit) => `调用了 ${number(limit)} 次（含 move）后被停止。是不是有死循环？`,
      depth: (limit) => `调用深度达到 ${limit} 层后被停止。`,
      output: (limit) => `输出了 ${number(limit)} 个字符后被停止。`,
      seconds: (limit) => `运行 ${limit} 秒后被停止。`,
    },
    reached: (line) => `当时在第 ${line} 行。`,
    needsSolve: '程序必须定义 solve(n, src, dst, via)。',
  },
};
