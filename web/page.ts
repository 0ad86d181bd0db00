import { showAbout, startAbout } from "./about.js";
import { startCastPanel } from "./cast-panel.js";
import { showComposer, startComposer } from "./composer.js";
import { connect } from "./connection.js";
import { startCorrecting } from "./correcting.js";
import { showDownloads, startDownloads } from "./download-menu.js";
import { onClick } from "./elements.js";
import { acceptFiles } from "./files.js";
import { showResult, startResult } from "./result.js";
import { showStatus } from "./status.js";
import { showTexts, startTexts } from "./texts.js";
import { showToolbar, startToolbar } from "./toolbar.js";
import { hideWordMenu, startWordMenu } from "./word-menu.js";
import { Desk, type State } from "./work/desk.js";
import { Shelf } from "./work/shelf.js";

const VIEWS = [showComposer, showTexts, showResult, showToolbar, showAbout, showDownloads, hideWordMenu];

let loading: number | undefined = 0;
let shown: State | undefined;

const connection = connect((done) => {
  loading = done;
  showStatus(desk.state, loading);
});

const desk = new Desk(connection, new Shelf(() => localStorage), (state) => {
  const before = shown;
  shown = state;
  showStatus(state, loading);
  for (const show of VIEWS) show(state, before);
});

const parts = [startComposer, startTexts, acceptFiles, startResult, startToolbar, startCorrecting];
for (const start of [...parts, startCastPanel, startWordMenu, startAbout, startDownloads]) start(desk);
onClick("stop", () => desk.stop());
onClick("dismiss", () => desk.complain(undefined));
void desk.open();
