// Opened and dropped files, and the choice of an encoding for one that is not Unicode.
import { type OpenedFile, openFile, WrongEncoding } from "../src/read/bytes.js";
import { announce } from "./correcting.js";
import { element, onClick } from "./elements.js";
import { type Desk, LONGEST_TEXT, TOO_LONG } from "./work/desk.js";
import { readOpened } from "./work/opened.js";

/** A Word document is mostly pictures, so this is far above what the longest text needs. */
const MOST_MEGABYTES = 30;

const picker = element("file", HTMLInputElement);
const encoding = element("encoding", HTMLSelectElement);
const encodingLabel = element("encoding-label", HTMLLabelElement);

async function take(desk: Desk, file: OpenedFile, name: string): Promise<void> {
  const opened = readOpened(file, name);
  if ("work" in opened) return opened.work.text.length > LONGEST_TEXT ? desk.complain(TOO_LONG) : desk.add(opened.work);
  if (!desk.isReady)
    return desk.complain(`${name} holds corrections. Resolve their text with the learned model first.`);
  if (await desk.setKnown(opened.known)) announce(`The corrections in ${name} are applied.`);
  else if (desk.state.problem) desk.complain(`${name} does not fit the text that is open. ${desk.state.problem}`);
}

/** Takes each file, and takes it again whenever another encoding is chosen for it. */
export function acceptFiles(desk: Desk): void {
  let last: { name: string; bytes: Uint8Array } | undefined;

  async function read(): Promise<void> {
    if (!last) return;
    const { name, bytes } = last;
    try {
      // Offsets in corrections count a byte-order mark, as the command's do.
      const decoding = { encoding: encoding.value || undefined, keepsByteOrderMark: true };
      await take(desk, await openFile(bytes, name, decoding), name);
    } catch (error) {
      if (!(error instanceof WrongEncoding)) return desk.complain((error as Error).message);
      desk.complain(`${name} is not in ${encoding.value || "UTF-8"}. Choose its encoding above.`);
      encodingLabel.hidden = false;
      encoding.focus();
    }
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    forgetEncoding();
    if (file.size > MOST_MEGABYTES * 1e6) {
      return desk.complain(`The page takes files of up to ${MOST_MEGABYTES} MB. Use prodrop resolve for more.`);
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
