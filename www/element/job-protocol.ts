/** What passes between the page and a worker. */

import type { Order } from '../generated/queens_web';

export interface Assignment {
  module: WebAssembly.Module;
  order: Order;
}

export type Reply = { kind: 'report'; bytes: Uint8Array; finished: boolean; memory?: number } | { kind: 'refusal' };

export const REPORT_MILLISECONDS = 100;

export function isLast(reply: Reply): boolean {
  return reply.kind === 'refusal' || reply.finished;
}
