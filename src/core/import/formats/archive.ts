import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { fail, ImportError, LIMITS, megabytes } from "../problems.ts";
import type { Steps } from "../steps.ts";

/** Holds one file of an archive. One that is over the limit keeps just enough bytes to be refused. */
export interface Unpacked {
  path: string;
  parts: Uint8Array<ArrayBuffer>[];
}

/** Small enough that one of them cannot unpack to much more than the limit. */
const CHUNK = 4096;

/** Lists an archive's files with the sizes that it declares, and unpacks none. */
function declared(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  return sizes;
}

/** Tells whether a zip is a spreadsheet or another office document, rather than an archive of files. */
export function isWorkbook(bytes: Uint8Array): boolean {
  try {
    const names = declared(bytes);
    return names.has("[Content_Types].xml") || names.has("xl/workbook.xml") || names.has("mimetype");
  } catch {
    // A damaged workbook still begins with the name of one of its parts.
    return /\[Content_Types\]|_rels\/|docProps\/|xl\//.test(strFromU8(bytes.subarray(30, 50), true));
  }
}

function checkTotal(size: number): void {
  if (size > LIMITS.archive) fail("bigArchive", { max: megabytes(LIMITS.archive) });
}

/** Unpacks the files that are `wanted`. It counts what really comes out, since the declared sizes may lie. */
export function* unpack(bytes: Uint8Array, wanted: (path: string) => boolean): Steps<Unpacked[]> {
  const files: Unpacked[] = [];
  let total = 0;
  try {
    const sizes = [...declared(bytes)].filter(([path]) => wanted(path));
    checkTotal(sizes.reduce((sum, [, size]) => sum + size, 0));
    if (sizes.length > LIMITS.rows) fail("tooManyFiles", { max: LIMITS.rows });
    const listed = new Set(sizes.map(([path]) => path));
    const unzip = new Unzip((file) => {
      if (!listed.delete(file.name)) return;
      const parts: Unpacked["parts"] = [];
      let size = 0;
      files.push({ path: file.name, parts });
      file.ondata = (error, data) => {
        if (error) throw error;
        if (size <= LIMITS.bytes) parts.push(data.slice());
        size += data.length;
        checkTotal((total += data.length));
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += CHUNK) {
      unzip.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
      yield;
    }
  } catch (error) {
    if (error instanceof ImportError) throw error;
    fail("badArchive");
  }
  return files;
}
