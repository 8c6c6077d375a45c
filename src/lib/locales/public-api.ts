export * from './es/texts';
export * from './formats';
export * from './provide-locale';
export * from './zh/texts';
