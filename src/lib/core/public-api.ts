// Only `export *`, and in groups: a bundler puts all that a list of names re-exports in one chunk.
export * from './exports/play';
export * from './exports/analysis';
export * from './exports/check';
