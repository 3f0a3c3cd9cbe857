import { say, words } from './words';

/** The text of a file in any ordinary encoding. One that cannot be within `most` bytes of ours is refused unread. */
export async function readText(file: File, most: number): Promise<string> {
  // A wide encoding takes up to four bytes for one of ours.
  if (file.size > 4 * most) throw new Error(say('file-too-large', { name: file.name, most }));
  return words().speech.decode(new Uint8Array(await file.arrayBuffer()));
}
