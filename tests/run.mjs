// Runs test files in the order given, one for each core and one more, since each waits at times.
// Node 18 has no flag for that.
import { availableParallelism } from 'node:os';
import { run } from 'node:test';
import { spec as Spec } from 'node:test/reporters';

run({ files: process.argv.slice(2), concurrency: availableParallelism() + 1 })
  .on('test:fail', () => process.exitCode = 1)
  .compose(new Spec())
  .pipe(process.stdout);
