// Files in both directions. The tab holds an upload, and sends it in parts to any session that lacks it.
const uploads = new Map();
let part = null;
let wantedDownload = null;

async function openFile(file, { limit, resets }) {
  // A copy, as the file may change on disk. The server refuses one that is too large by its size alone.
  const content = file.size > limit ? null : new Blob([await file.arrayBuffer()]);
  uploads.set(file.name, { id: Math.random(), size: file.size, content });
  const before = turn;
  go({ ...resets, file: file.name }, { show: ".cl-answer" });
  if (turn === before) askAgain();
}

function fileState() {
  const { id, size } = uploads.get(address.searchParams.get("file")) ?? {};
  return { upload: id ? { id, size, part } : null, download: wantedDownload?.turn === turn ? wantedDownload.key : null };
}

function sendPart([start, stop]) {
  const { id, content } = uploads.get(address.searchParams.get("file"));
  const reader = new FileReader();
  reader.onload = () => {
    part = { id, start, base64: reader.result.split(",")[1] };
    send();
  };
  reader.readAsDataURL(content.slice(start, stop));
}

function download(key) {
  wantedDownload = { key, turn };
  send();
}

function save({ name, type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

// Returns whether the last message held anything that should not be sent again.
function finishTransfers(file) {
  const hadAny = Boolean(part || wantedDownload);
  if (file && wantedDownload) save(file);
  part = wantedDownload = null;
  return hadAny;
}
