/** Times work by CPU time, which other work on the machine disturbs less than the clock. */
export function cpuTimed(work) {
  const before = process.cpuUsage();
  const result = work();
  const {user, system} = process.cpuUsage(before);
  return {result, milliseconds: (user + system) / 1000};
}
