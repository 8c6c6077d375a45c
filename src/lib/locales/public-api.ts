// With `export *`, a lazy file that takes one language does not bring the other.
export * from './es/texts';
export * from './formats';
export * from './provide-locale';
export * from './zh/texts';
