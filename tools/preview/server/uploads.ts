import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";

/** The folder of uploaded images, in the data folder and in addresses. */
export const UPLOADS = "uploads";

const MOST_BYTES = 10 * 1024 * 1024;

/** How each kind of image begins. SVG is left out, since it can hold a script. */
const SIGNATURES = { png: /^\x89PNG/, jpg: /^\xFF\xD8\xFF/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };

/** Stores an image under a name made from its content, and gives its path. Gives "" for anything else. */
export async function storeImage(request: IncomingMessage, dataDir: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MOST_BYTES) chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  const [extension] = Object.entries(SIGNATURES).find(([, start]) => start.test(bytes.toString("latin1", 0, 12))) ?? [];
  if (!extension || size > MOST_BYTES) return "";
  const name = `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.${extension}`;
  await mkdir(join(dataDir, UPLOADS), { recursive: true });
  await writeFile(join(dataDir, UPLOADS, name), bytes);
  return `${UPLOADS}/${name}`;
}
