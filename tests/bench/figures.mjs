export const median = (numbers) =>
  [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];

export function report(label, figure, target, isMet = true) {
  const verdict = target ? `(${isMet ? 'target' : 'MISSES the target'}: ${target})` : '';
  console.log(`${label.padEnd(28)}${figure} ${verdict}`.trimEnd());
  if (!isMet) process.exitCode = 1;
}
