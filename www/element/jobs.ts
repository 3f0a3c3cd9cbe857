/** Keeps the jobs that a lesson asks for running: in workers, or in slices where workers are not to be had. */

import source from 'embedded:worker';
import { Job, type Order } from '../generated/queens_web';
import { isTrap } from './fault';
import { type Assignment, isLast, REPORT_MILLISECONDS, type Reply } from './job-protocol';
import { type Sliced, schedule, unschedule } from './slices';

export interface Listener {
  hear(order: Order, reply: Reply, seconds: number): void;
  /** A job has trapped on this thread, where it is sent after it fails in a worker. */
  crash(error: unknown): void;
}

/** A worker that the system ends fires no event. One that is silent for this long is taken for dead. */
const MOST_SILENT_SECONDS = 20;
const MOST_WORKERS = 16;

let script: string | undefined;
/** Once a worker has failed to start, the page's policy forbids them, and asking again would only log again. */
let forbidden = false;

export function cores(): number {
  return forbidden ? 1 : Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS);
}

function hire(): Worker | undefined {
  try {
    script ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    return forbidden ? undefined : new Worker(script);
  } catch {
    forbidden = true;
    return undefined;
  }
}

/** Equal orders are the same job. */
function identify({ lesson, input }: Order): string {
  return `${lesson} ${input}`;
}

export class Jobs {
  /** How to stop each running job. */
  #running = new Map<string, () => void>();
  /** Workers between two jobs. They are let go as soon as no job is waiting. */
  #idle: Worker[] = [];
  #refused = new Set<string>();
  #module: WebAssembly.Module;
  #listener: Listener;

  constructor(module: WebAssembly.Module, listener: Listener) {
    this.#module = module;
    this.#listener = listener;
  }

  /** Stops the jobs that are no longer wanted, and starts as many of the others as there are cores. */
  want(orders: Order[]): void {
    const wanted = new Map(orders.map((order) => [identify(order), order]));
    for (const [id, stop] of this.#running) {
      if (wanted.has(id)) continue;
      this.#running.delete(id);
      stop();
    }
    for (const id of this.#refused) if (!wanted.has(id)) this.#refused.delete(id);
    for (const [id, order] of wanted) {
      if (this.#running.size < cores() && !this.#running.has(id) && !this.#refused.has(id)) this.#start(order);
    }
    for (const worker of this.#idle.splice(0)) worker.terminate();
  }

  #start(order: Order): void {
    const [id, began] = [identify(order), performance.now()];
    const hear = (reply: Reply): void => {
      if (reply.kind === 'refusal') this.#refused.add(id);
      if (isLast(reply)) this.#running.delete(id);
      this.#listener.hear(order, reply, (performance.now() - began) / 1000);
    };
    const worker = this.#idle.pop() ?? hire();
    this.#running.set(id, worker ? this.#inWorker(worker, order, hear) : this.#inSlices(order, hear));
  }

  #inWorker(worker: Worker, order: Order, hear: (reply: Reply) => void): () => void {
    let heard = false;
    let silence = 0;
    // Counting ticks instead of reading a clock forgives the time that a laptop spends asleep.
    const watchdog = window.setInterval(() => ++silence > MOST_SILENT_SECONDS && fail(), 1000);
    const dismiss = (): void => {
      clearInterval(watchdog);
      worker.onmessage = worker.onerror = worker.onmessageerror = null;
      worker.terminate();
    };
    // Whether it was forbidden or it died, the job starts again here.
    const fail = (event?: Event): void => {
      event?.preventDefault();
      forbidden ||= !heard && event !== undefined && !(event instanceof ErrorEvent && event.message);
      dismiss();
      this.#running.set(identify(order), this.#inSlices(order, hear));
    };
    worker.onerror = worker.onmessageerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      heard = true;
      silence = 0;
      if (isLast(data)) {
        clearInterval(watchdog);
        this.#idle.push(worker);
      }
      hear(data);
    };
    try {
      worker.postMessage({ module: this.#module, order } satisfies Assignment);
      return dismiss;
    } catch {
      dismiss();
      return this.#inSlices(order, hear);
    }
  }

  #inSlices(order: Order, hear: (reply: Reply) => void): () => void {
    let job: Job | undefined;
    let reported = performance.now();
    let stopped = false;
    const stop = (): void => {
      stopped = true;
      unschedule(work);
      job?.free();
      job = undefined;
    };
    const advance = (milliseconds: number): Reply | undefined => {
      try {
        job ??= new Job(order);
        const finished = job.work(milliseconds);
        if (!finished && performance.now() - reported < REPORT_MILLISECONDS) return undefined;
        reported = performance.now();
        return { kind: 'report', bytes: job.report(), finished };
      } catch (error) {
        job = undefined;
        if (!isTrap(error)) return { kind: 'refusal' };
        stop();
        this.#listener.crash(error);
        return undefined;
      }
    };
    const work: Sliced = (milliseconds) => {
      const reply = advance(milliseconds);
      if (reply && isLast(reply)) stop();
      if (reply) hear(reply);
      return !stopped;
    };
    schedule(work);
    return stop;
  }
}
