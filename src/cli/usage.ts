export const USAGE = `Usage: ngx-hanoi check [FILE...] [options]

Says whether lists of Tower of Hanoi moves solve the puzzle. A FILE is one list,
or a JSONL, JSON or CSV batch with an answer in each row. With no FILE, or with
-, standard input is read.

Options:
  --disks N         The number of disks. A row's own "disks" outranks it.
  --pegs N          The number of pegs: 3 (the default), 4 or 5
  --rule RULE       Where a disk may go: any (the default), cyclic or adjacent
  --from PEG        The tower's first peg: a letter, or the list's own name for it
  --to PEG          The peg that it must reach
  --start POSITION  Any other start: a peg for each disk, largest first, as ABB
  --goal POSITION   Any other goal
  --list N          Which list to check, in a text that has several
  --trust-reading   Raise no doubt about which lines are moves
  --field NAME      The answer's field in a batch, such as response.text
  --json            Print one line of JSON for each list
  -h, --help        Print this help
  -v, --version     Print the version

Exit status:
  0  Every list is solved, with or without a doubt
  1  A list is not solved, or a list or row cannot be understood
  2  Bad usage, or a file cannot be read

Examples:
  python hanoi.py | ngx-hanoi check --disks 4
  ngx-hanoi check answers.jsonl --field response --json
`;
