import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

/** Runs a command with its output shown, and throws if it fails. */
export function run(command: string, args: readonly string[], options?: SpawnSyncOptions): void {
  const { status, error } = spawnSync(command, args, {
    stdio: 'inherit',
    // On Windows, npm's programs are .cmd files, which only a shell can start.
    shell: process.platform === 'win32',
    ...options,
  });
  if (status !== 0) throw new Error(`Failed: ${command} ${args.join(' ')}`, { cause: error });
}
