// Files in both directions. The tab holds an upload, and sends it in parts to any session that lacks it.
import { pageName, param } from "./address.js";
import { turns } from "./turns.js";

const uploads = new Map();
const lastFiles = new Map(); // by page, as the menu leads to an address that names none
let part = null;
let wantedDownload = null;

export async function holdFile(file, limit) {
  // A copy, as the file may change on disk. The server refuses one that is too large by its size alone.
  const content = file.size > limit ? null : new Blob([await file.arrayBuffer()]);
  uploads.set(file.name, { id: Math.random(), size: file.size, content });
  lastFiles.set(pageName(), file.name);
}

export function fileState() {
  const { id, size } = uploads.get(param("file")) ?? {};
  const download = wantedDownload?.turn === turns.now ? wantedDownload.key : null;
  return { upload: id ? { id, size, part } : null, lastFile: lastFiles.get(pageName()) ?? null, download };
}

export function readPart([start, stop], whenRead) {
  const { id, content } = uploads.get(param("file"));
  const reader = new FileReader();
  reader.onload = () => {
    part = { id, start, base64: reader.result.split(",")[1] };
    whenRead();
  };
  reader.readAsDataURL(content.slice(start, stop));
}

export const wantDownload = (key) => (wantedDownload = { key, turn: turns.now });

function save({ name, type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

// Returns whether the last message held anything that should not be sent again.
export function finishTransfers(file) {
  const hadAny = Boolean(part || wantedDownload);
  if (file && wantedDownload) save(file);
  part = wantedDownload = null;
  return hadAny;
}
