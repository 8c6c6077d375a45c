import type { Rule, Rules } from 'ngx-hanoi/core';
import { defineTexts } from '../texts';

const PEG_NAMES = { 3: 'Three pegs', 4: 'Four pegs', 5: 'Five pegs' };
const RULE_NAMES: Record<Rule, string> = {
  any: 'Any move',
  cyclic: 'One way round',
  adjacent: 'Neighbours only',
};

export const RULES_TEXTS = defineTexts('rules', {
  pegs: 'Pegs',
  rule: 'Rule',
  ruleNames: RULE_NAMES,
  name: ({ pegs, rule }: Rules): string => {
    if (rule === 'any') return PEG_NAMES[pegs];
    return pegs === 3 ? RULE_NAMES[rule] : `${RULE_NAMES[rule]}, ${pegs} pegs`;
  },
  line: ({ pegs, rule }: Rules): string => {
    if (rule === 'cyclic')
      return `Cyclic: disks go ${[...'ABCDE'.slice(0, pegs), 'A'].join(' to ')}.`;
    if (rule === 'adjacent') return 'Adjacent: no jumping over a peg.';
    return pegs === 5
      ? 'Two more pegs: eight disks in 23 moves.'
      : 'One more peg, far fewer moves.';
  },
});
