/** For storage that may be blocked or full. What it would have kept then lasts for this visit. */
export function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
