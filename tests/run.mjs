// Runs test files three at a time, since many of them mostly wait. Node 18 has no flag for that.
import { run } from 'node:test';
import { spec as Spec } from 'node:test/reporters';

run({ files: process.argv.slice(2), concurrency: 3 })
  .on('test:fail', () => process.exitCode = 1)
  .compose(new Spec())
  .pipe(process.stdout);
