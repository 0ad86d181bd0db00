/**
 * What makes a reading respond, in the HTML file and on the page alike. It listens on the document, so readings may
 * come and go. Choosing a pronoun sends it the event `choose`, and shows its card if a template holds one.
 */
export const SCRIPT = `{
  const closest = (node, selector) => node?.closest?.(selector);
  const readingOf = (node) => closest(node, ".reading");
  const chosenIn = (reading) => reading?.querySelector("[aria-current]");
  let lit = [];
  let litBy;

  const light = (mention) => {
    if (mention === litBy) return;
    litBy = mention;
    for (const each of lit) each.classList.remove("lit");
    lit = readingOf(mention)?.querySelectorAll(':not(.card)[data-entity="' + mention.dataset.entity + '"]') ?? [];
    for (const each of lit) each.classList.add("lit");
  };

  const close = (reading) => {
    const chosen = chosenIn(reading);
    chosen?.removeAttribute("aria-current");
    reading.querySelector(".chosen").replaceChildren();
    return chosen;
  };

  const choose = (pronoun) => {
    const reading = readingOf(pronoun);
    close(reading);
    reading.querySelector('[data-pronoun][tabindex="0"]').tabIndex = -1;
    pronoun.tabIndex = 0;
    pronoun.setAttribute("aria-current", "true");
    const card = reading.parentNode.querySelector('template[data-card="' + pronoun.dataset.pronoun + '"]');
    if (card) reading.querySelector(".chosen").append(card.content.cloneNode(true));
    pronoun.dispatchEvent(new Event("choose", { bubbles: true }));
    light(pronoun);
  };

  const enlarge = (tree) => {
    const dialog = Object.assign(document.createElement("dialog"), { className: "enlarged", ariaLabel: "The tree" });
    dialog.innerHTML =
      '<form method="dialog"><label><input type="checkbox"> Whole tree</label><button autofocus>Close</button></form>' +
      '<div tabindex="0" role="group" aria-label="The drawing"></div>';
    const [drawing, whole] = [dialog.lastChild, dialog.querySelector("input")];
    const svg = drawing.appendChild(tree.firstElementChild.cloneNode(true));
    const centre = () => svg.querySelector(".anaphor")?.scrollIntoView({ block: "center", inline: "center" });
    whole.addEventListener("change", centre);
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.appendChild(dialog).showModal();
    // It opens whole only where its labels can still be read.
    const overflow = Math.max(drawing.scrollWidth / drawing.clientWidth, drawing.scrollHeight / drawing.clientHeight);
    whole.checked = overflow < 1.4;
    centre();
  };

  for (const type of ["mouseover", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      light(closest(target, "[data-entity]") ?? chosenIn(readingOf(litBy)));
    });
  }

  document.addEventListener("click", ({ target, isTrusted }) => {
    const pronoun = closest(target, "[data-pronoun]");
    if (pronoun) choose(pronoun);
    // On a phone the card covers the foot of the screen.
    if (pronoun && isTrusted) pronoun.scrollIntoView({ block: "nearest" });
    if (closest(target, ".card .close")) close(readingOf(target)).focus();
    if (closest(target, ".card .tree")) enlarge(closest(target, ".tree"));
  });

  document.addEventListener("keydown", (event) => {
    const reading = readingOf(event.target);
    if (reading && event.key === "Escape") close(reading)?.focus();
    const pronoun = closest(event.target, "[data-pronoun]");
    const step = { ArrowLeft: -1, ArrowRight: 1, Enter: 0, " ": 0 }[event.key];
    if (!pronoun || step === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const all = [...reading.querySelectorAll("[data-pronoun]")];
    const next = all[all.indexOf(pronoun) + step] ?? pronoun;
    choose(next);
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  });
}
`;
