/** Runs jobs, one at a time, on the compiled module that the page hands over. */

import { initSync, Job } from '../generated/queens_web';
import { isTrap } from './fault';
import { type Assignment, REPORT_MILLISECONDS, type Reply } from './job-protocol';

function say(reply: Reply): void {
  postMessage(reply);
}

addEventListener('message', ({ data }: MessageEvent<Assignment>) => {
  const { memory } = initSync({ module: data.module });
  let job: Job;
  try {
    job = new Job(data.order);
  } catch (error) {
    // A trap is a fault of this worker; anything else is the job's own refusal.
    if (isTrap(error)) throw error;
    say({ kind: 'refusal' });
    return;
  }
  for (let finished = false; !finished; ) {
    finished = job.work(REPORT_MILLISECONDS);
    say({ kind: 'report', bytes: job.report(), finished, memory: memory.buffer.byteLength });
  }
  job.free();
});
