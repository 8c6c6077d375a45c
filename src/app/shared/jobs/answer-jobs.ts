export type JobMessage<Result> = { readonly share: number } | { readonly result: Result };

/** The worker's side of a `Job`. */
export function answerJobs<Request, Result>(
  work: (request: Request, report: (share: number) => void) => Result,
): void {
  const send = (message: JobMessage<Result>): void => postMessage(message);
  addEventListener('message', ({ data }: MessageEvent<Request>) =>
    send({ result: work(data, (share) => send({ share })) }),
  );
}
