// Opened and dropped files, and the choice of an encoding for one that is not Unicode.
import { type OpenedFile, openFile, WrongEncoding } from "../src/read/bytes.js";
import { element, onClick } from "./elements.js";
import { showProblem } from "./status.js";

/** A Word document is mostly pictures, so this is far above what the longest text needs. */
const MOST_MEGABYTES = 30;

const picker = element("file", HTMLInputElement);
const encoding = element("encoding", HTMLSelectElement);
const encodingLabel = element("encoding-label", HTMLLabelElement);

/** Calls `take` with each file's text, and again whenever another encoding is chosen for it. */
export function acceptFiles(take: (opened: OpenedFile, name: string) => void): void {
  let last: { name: string; bytes: Uint8Array } | undefined;

  async function read(): Promise<void> {
    if (!last) return;
    const { name, bytes } = last;
    try {
      take(await openFile(bytes, name, { encoding: encoding.value || undefined }), name);
    } catch (error) {
      if (!(error instanceof WrongEncoding)) return showProblem((error as Error).message);
      showProblem(`${name} is not in ${encoding.value || "UTF-8"}. Choose its encoding above.`);
      encodingLabel.hidden = false;
      encoding.focus();
    }
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    forgetEncoding();
    if (file.size > MOST_MEGABYTES * 1e6) {
      return showProblem(`The page takes files of up to ${MOST_MEGABYTES} MB. Use prodrop resolve for more.`);
    }
    last = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    await read();
  }

  onClick("open", () => picker.click());
  encoding.addEventListener("change", read);
  picker.addEventListener("change", async () => {
    await open(picker.files?.[0]);
    picker.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      // Dragged text is the text area's own business.
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void open(event.dataTransfer.files[0]);
    });
  }
}

/** Withdraws the choice, which would otherwise put the file back in place of a newer text. */
export function forgetEncoding(): void {
  encoding.value = "";
  encodingLabel.hidden = true;
}
