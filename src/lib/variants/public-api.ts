export { parseVariant, withVariants } from './variants';
