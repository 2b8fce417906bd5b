// Lists the files that the user chose or dropped in the import window.
import { folderInputs, isWanted, type Input } from "../../import/bundle/files.ts";
import { LIMITS } from "../../import/problems.ts";

function isFolder(entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry {
  return !!entry?.isDirectory;
}

/** Adds the files below a folder to `into`. It stops just past the limit, which the reader then reports. */
async function walk(folder: FileSystemDirectoryEntry, into: Input[]): Promise<void> {
  const reader = folder.createReader();
  // A browser gives a folder's entries a hundred at a time.
  const more = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await more(); entries.length > 0 && into.length <= LIMITS.rows; entries = await more()) {
    for (const entry of entries) {
      const name = entry.fullPath.slice(1);
      if (isFolder(entry)) await walk(entry, into);
      else if (isWanted(name))
        into.push({ name, data: await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)) });
    }
  }
}

/** Lists the files of a file input, which may be those of a folder. */
export function chosenFiles(files: FileList): Input[] {
  const inputs = [...files].map((data) => ({ name: data.webkitRelativePath || data.name, data }));
  return files[0]?.webkitRelativePath ? folderInputs(inputs, game.i18n.lang) : inputs;
}

/** Lists the files that were dropped, and those of the folders among them. It must be called during the drop. */
export async function droppedFiles({ files, items }: DataTransfer): Promise<Input[]> {
  const folders = [...items].map((item) => item.webkitGetAsEntry()).filter(isFolder);
  const loose = chosenFiles(files).filter(({ name }) => !folders.some((folder) => folder.name === name));
  const inside: Input[] = [];
  for (const folder of folders) await walk(folder, inside);
  return [...loose, ...folderInputs(inside, game.i18n.lang)];
}
