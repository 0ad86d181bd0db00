// One HTML file that needs nothing else: HTML_FRAME.before, an article for each document, HTML_FRAME.after.
import type { Document } from "../../core/document.js";
import { renderCard } from "./card.js";
import { castOf } from "./cast.js";
import { html } from "./markup.js";
import { renderReading, summarise } from "./reading.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";

export const HTML_FRAME = {
  before: `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>prodrop</title>
<style>${STYLE}</style>
<script>${SCRIPT}</script>
</head>
<body>
<main>
`,
  after: "</main>\n</body>\n</html>\n",
} as const;

export function writeHtml(document: Document): string {
  const cast = castOf(document);
  const cards = document.pronouns.map(
    (pronoun, index) => html`<template data-card="${index}">${renderCard(pronoun, cast)}</template>\n`,
  );
  return html`<article>
<header class="heading">${document.id !== null && html`<h2>${document.id}</h2>`}<p>${summarise(document)}</p></header>
${renderReading(document, cast)}
${cards}</article>
`.source;
}
