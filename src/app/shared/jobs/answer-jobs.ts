export type JobMessage<Result> = { readonly share: number } | { readonly result: Result };

/** The worker's side of a `Job`. */
export function answerJobs<Request, Result>(
  work: (request: Request, report: (share: number) => void) => Result | Promise<Result>,
): void {
  const send = (message: JobMessage<Result>): void => postMessage(message);
  const answer = async (request: Request): Promise<void> =>
    send({ result: await work(request, (share) => send({ share })) });
  // The page hears of an error in a worker, but not of a rejection.
  addEventListener(
    'message',
    ({ data }: MessageEvent<Request>) => void answer(data).catch(reportError),
  );
}
