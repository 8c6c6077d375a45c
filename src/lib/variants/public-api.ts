export { parseVariant, withVariants } from './variants';

declare module 'ngx-hanoi/core' {
  interface PegNames {
    D: true;
    E: true;
  }
}
