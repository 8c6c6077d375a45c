export type JobMessage<Result> = { readonly share: number } | { readonly result: Result };

/**
 * The worker's side of a `Job`: runs `work` for each request, and posts its progress and result.
 */
export function answerJobs<Request, Result>(
  work: (request: Request, report: (share: number) => void) => Result | Promise<Result>,
): void {
  const send = (message: JobMessage<Result>): void => postMessage(message);
  const answer = async (request: Request): Promise<void> =>
    send({ result: await work(request, (share) => send({ share })) });
  // An unhandled rejection does not reach the page's `worker.onerror`, so report it as an error.
  addEventListener(
    'message',
    ({ data }: MessageEvent<Request>) => void answer(data).catch(reportError),
  );
}
