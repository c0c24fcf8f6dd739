/** Remembers the latest result, for as long as the arguments are the same ones. */
export function keepLatest<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let latest: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!latest || args.some((argument, index) => argument !== latest?.args[index]))
      latest = { args, result: compute(...args) };
    return latest.result;
  };
}
