/** The settings that the viewer last chose in the Export dialog. */

import type { ExportRequest } from '../../generated/queens_web';
import { keepSettings, recallSettings } from '../stored';

const STORED = 'queens-lab-export';
const VERSION = 1;

export type Chosen = Partial<ExportRequest>;

/** It serves where the browser keeps nothing. */
let latest: Chosen | undefined;

export function lastChosen(): Chosen {
  return latest ?? recallSettings<ExportRequest>(STORED, VERSION);
}

export function remember(chosen: Chosen): void {
  latest = { ...lastChosen(), ...chosen };
  keepSettings(STORED, VERSION, latest);
}
