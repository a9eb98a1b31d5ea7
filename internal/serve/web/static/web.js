// The pages work without this file. It shows one action's form at a time, keeps the reader's place, and keeps runs up to date.
"use strict";

const composer = document.querySelector(".composer");
if (composer) {
  const forms = [...composer.querySelectorAll("form")];
  const show = () => {
    const tool = composer.querySelector(".tools :checked").value;
    for (const form of forms) form.hidden = form.dataset.tool !== tool;
  };
  show();
  composer.addEventListener("change", show);
  composer.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      forms.find((form) => !form.hidden).requestSubmit();
    }
  });
}

// After a step, the latest turn is what to read and the next action is where to type.
const now = document.getElementById("now");
if (now && location.hash === "#now") {
  addEventListener("load", () => {
    (now.querySelector(".tools :checked") ?? now).focus({ preventScroll: true });
    now.scrollIntoView({ block: "end" });
  });
}

// Each step loads a page, which must not lose the reader's place in the policy or the inbox.
if (now) {
  const panes = [...document.querySelectorAll(".paper, .inbox > div")];
  const here = document.title + document.querySelector(".ticket")?.textContent;
  const kept = JSON.parse(sessionStorage.getItem("panes"));
  if (kept?.here === here) {
    panes.forEach((pane, i) => (pane.open = kept.panes[i]?.open));
    panes.forEach((pane, i) => (pane.scrollTop = kept.panes[i]?.scrollTop));
  }
  addEventListener("pagehide", () => {
    sessionStorage.setItem("panes", JSON.stringify({ here, panes: panes.map(({ open, scrollTop }) => ({ open, scrollTop })) }));
  });
}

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
