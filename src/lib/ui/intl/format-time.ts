/** Formats a time as `mm:ss`, or `h:mm:ss` from one hour up. `undefined` gives `--:--`. */
export function formatTime(milliseconds: number | undefined): string {
  if (milliseconds === undefined) return '--:--';
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const clock = [Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
  return hours > 0 ? `${hours}:${clock}` : clock;
}
