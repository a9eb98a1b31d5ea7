// The pages work without this file. It shows one action's form at a time, keeps the reader's place, carries steps
// that are too many for an address, and keeps runs up to date.
"use strict";

function showOneForm(composer) {
  const forms = [...composer.querySelectorAll("form[data-tool]")];
  const choose = (chosen) => {
    for (const radio of composer.querySelectorAll(".tools input")) radio.checked = radio === chosen;
    for (const form of forms) form.hidden = form.dataset.tool !== chosen.value;
  };
  choose(composer.querySelector(".tools :checked"));
  composer.querySelector(".tools").addEventListener("change", (event) => choose(event.target));
  composer.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      forms.find((form) => !form.hidden).requestSubmit();
    }
  });
}

// After a step, the latest turn is what to read and the next action is where to type.
function goToNow() {
  const now = document.getElementById("now");
  if (!now) return;
  (now.querySelector("[aria-invalid]") ?? now.querySelector(".tools :checked") ?? now).focus({ preventScroll: true });
  now.scrollIntoView({ block: now.offsetHeight > innerHeight && !now.matches(".composer") ? "start" : "end" });
  // In a shift, what comes next is a choice from the inbox, unless a ticket has just been opened.
  const reading = [...document.querySelectorAll(".step")].at(-1)?.querySelector(".bubble, .alert");
  if (!reading) document.querySelector(".inbox")?.scrollIntoView({ block: "end" });
  now.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
}

// Each step loads a page, which must not lose the reader's place in the policy or the inbox.
const panes = () => [...document.querySelectorAll(".papers .paper, #inbox")];
const caseName = () => document.title + document.querySelector(".ticket")?.textContent;

function restorePanes() {
  const kept = JSON.parse(sessionStorage.getItem("panes"));
  if (kept?.name !== caseName()) return;
  const was = (pane) => kept.panes[pane.id];
  for (const pane of panes().filter(was)) pane.open = was(pane).open;
  for (const pane of panes().filter(was)) pane.scrollTop = was(pane).scrollTop;
}

addEventListener("pagehide", () => {
  if (panes().length === 0) return;
  const kept = Object.fromEntries(panes().map(({ id, open, scrollTop }) => [id, { open, scrollTop }]));
  sessionStorage.setItem("panes", JSON.stringify({ name: caseName(), panes: kept }));
});

// A long episode's address has its page and its steps in the fragment, which the server never sees.
const stepsInFragment = () => location.hash.startsWith("#/web/");

async function fetchLongEpisode() {
  const [path, steps] = location.hash.slice(1).split("?");
  const response = await fetch(path + location.search, { method: "POST", body: new URLSearchParams(steps) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = page.title;
  document.querySelector("main").replaceWith(page.querySelector("main"));
}

async function start() {
  const resumed = stepsInFragment();
  const afterStep = resumed || location.hash === "#now" || document.querySelector("main").dataset.address?.includes("#");
  if (resumed) await fetchLongEpisode();
  const composer = document.querySelector(".composer");
  if (composer) showOneForm(composer);
  restorePanes();
  const address = document.querySelector("main").dataset.address;
  if (address?.includes("#")) {
    history.replaceState(null, "", address);
    // A link within the page would replace the fragment, and the steps with it.
    document.addEventListener("click", (event) => {
      const target = event.target.closest("a[href^='#']")?.hash.slice(1);
      if (!target) return;
      event.preventDefault();
      document.getElementById(target).scrollIntoView();
    });
  }
  if (afterStep && document.readyState === "complete") goToNow();
  else if (afterStep) addEventListener("load", goToNow);
}
start();
addEventListener("hashchange", () => stepsInFragment() && location.reload());

const FOCUSABLE = "a, summary, button, [tabindex]";

async function refresh() {
  const main = document.querySelector("main");
  const busy = () => document.activeElement.closest("form") || !getSelection().isCollapsed;
  if (document.hidden || busy()) return;
  const response = await fetch(location.href);
  if (!response.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  if (fresh.dataset.live === main.dataset.live || busy()) return;
  for (const details of fresh.querySelectorAll("details[id]")) {
    details.open = document.getElementById(details.id)?.open ?? details.open;
  }
  for (const select of fresh.querySelectorAll("select")) {
    select.value = main.querySelector(`select[name="${select.name}"]`)?.value ?? select.value;
  }
  const focused = [...main.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
  main.replaceWith(fresh);
  fresh.querySelectorAll(FOCUSABLE)[focused]?.focus({ preventScroll: true });
}

function watch() {
  // A server that is restarting will answer a later try.
  setTimeout(() => refresh().then(watch, watch), 2000);
}
if (document.querySelector("main[data-live]")) watch();
