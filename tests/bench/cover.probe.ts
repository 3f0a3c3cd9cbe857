// Times the exact cover solver on the main thread, which is where the page solves small boards.

import { Job } from '../../www/generated/queens_web';
import { runtime } from '../../www/runtime';

globalThis.solveCover = async (input) => {
  await runtime();
  const began = performance.now();
  const job = new Job('cover', input);
  job.work(Number.POSITIVE_INFINITY);
  return { seconds: (performance.now() - began) / 1000, report: [...job.report()] };
};
