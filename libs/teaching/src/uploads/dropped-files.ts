import { compareFileNames } from '@mirqat/domain';
import type { FileKind } from './send-file';

/** A folder holds other things too, which nobody meant to upload. */
const WANTED: Record<FileKind, RegExp> = {
  video: /\.(mp4|m4v|mov|avi|mkv|webm)$/i,
  audio: /\.(mp3|m4a|aac|wav|ogg|oga|opus|weba|amr|3gp|3ga|caf|flac)$/i,
  pdf: /\.pdf$/i,
  image: /\.(jpe?g|png|gif|webp|avif|hei[cf]|hif)$/i,
  // All but videos, Office's lock files, and what Windows leaves in a folder.
  document: /^(?!~\$|(thumbs\.db|desktop\.ini)$|.*\.(mp4|m4v|mov|avi|mkv|webm)$)/i,
  caption: /\.(vtt|srt)$/i,
};

export const inNameOrder = <Named extends { name: string }>(items: Named[]): Named[] =>
  items.toSorted((one, other) => compareFileNames(one.name, other.name));

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // Each call gives only the next hundred or so.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

async function filesUnder(entry: FileSystemEntry, kinds: FileKind[]): Promise<File[]> {
  if (isFolder(entry)) {
    const visible = (await entriesOf(entry)).filter(({ name }) => !name.startsWith('.'));
    return (await Promise.all(inNameOrder(visible).map((inner) => filesUnder(inner, kinds)))).flat();
  }
  if (!kinds.some((kind) => WANTED[kind].test(entry.name))) return [];
  return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
}

/** In name order, with each folder's files in its place. Call it during the drop, after which the browser empties it. */
export async function droppedFiles({ items }: DataTransfer, kinds: FileKind[]): Promise<File[]> {
  const dropped = [...items].flatMap((item) => {
    const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
    if (!file) return [];
    return { name: file.name, files: entry?.isDirectory ? filesUnder(entry, kinds) : Promise.resolve([file]) };
  });
  return (await Promise.all(inNameOrder(dropped).map(({ files }) => files))).flat();
}
