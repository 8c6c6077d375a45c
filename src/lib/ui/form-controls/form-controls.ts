// The controls that bring in Angular's forms. They load after the board, and in one request.
export { Presets } from './presets';
export { SpeedSlider } from './speed-slider';
import './first-load';
