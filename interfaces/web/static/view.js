// Shows a template's HTML and reports what is done in it.
//   data-action="name"   on a button or a form: calls that action, with the other data-* attributes or the fields
//   data-open="id"       on a button: opens that dialog; data-close shuts the one around it
//   data-load="url"      on a details element: fetches its text when it is first opened
//   form[data-filter]    keeps its fields in the address
//   a[href]              moves between pages without a reload, unless it has a target or is a download

const PATIENCE_MS = 15000;
const SETTLING_MS = 600;
let waiting = null;
let lastOutcome = null;

export default function ({ data, parentElement, setTriggerValue }) {
  document.documentElement.lang = data.language;
  const root = parentElement.querySelector(".fl") ?? mount(parentElement);
  root.send = (event) => setTriggerValue("event", { ...event, address: data.address });
  if (root.html !== data.html) {
    const fresh = document.createElement("template");
    fresh.innerHTML = root.html = data.html;
    morphChildren(root, fresh.content);
    followChat(root);
  }
  document.title = root.firstElementChild?.dataset.title ?? document.title;
  if (data.outcome && data.outcome.id !== lastOutcome) settle(data.outcome);
}

function mount(parent) {
  const root = parent.appendChild(Object.assign(document.createElement("div"), { className: "fl" }));
  root.addEventListener("click", (event) => clicked(root, event));
  root.addEventListener("submit", (event) => submitted(root, event));
  root.addEventListener("input", ({ target }) => changed(target.form));
  root.addEventListener("toggle", ({ target }) => opened(target), true);
  const page = root.closest("[data-testid=stMainBlockContainer]");
  if (page) new ResizeObserver(() => followChat(root)).observe(page);
  return root;
}

// Only a new or unfolding reply moves the page, so opening a source further up doesn't.
function followChat(root) {
  const main = root.closest("[data-testid=stMain]");
  const latest = root.querySelector(".chat .log > :last-child");
  if (latest && latest !== root.latest) root.followUntil = Date.now() + SETTLING_MS;
  root.latest = latest;
  if (Date.now() < root.followUntil || main?.querySelector(".unfolding")) main?.scrollTo(0, main.scrollHeight);
}

// What is typed, open or loaded belongs to the visitor, so only the differences are applied.
function morphChildren(parent, wanted) {
  let current = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    const match = findMatch(current, node);
    if (!match) {
      parent.insertBefore(node, current);
      continue;
    }
    while (current !== match) current = discard(current);
    morph(match, node);
    current = match.nextSibling;
  }
  while (current) current = discard(current);
}

// Only an element is sought further on: matching the white space after a form would discard the form.
function findMatch(node, wanted) {
  if (wanted.nodeType !== Node.ELEMENT_NODE) return node?.nodeName === wanted.nodeName ? node : null;
  while (node && (node.nodeName !== wanted.nodeName || node.id !== wanted.id)) node = node.nextSibling;
  return node;
}

function discard(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function morph(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) return void (node.nodeValue = wanted.nodeValue);
  if (node.dataset.load && node.dataset.load === wanted.dataset.load) return;
  for (const { name } of [...node.attributes]) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== "open" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, wanted);
}

function clicked(root, event) {
  const target = event.target.closest("a[href], button");
  if (!target) return;
  const { action, open, close, ...values } = target.dataset;
  if (action) send(root, target, action, values);
  else if (open) document.getElementById(open).showModal();
  else if (close !== undefined) target.closest("dialog").close();
  else if (target.matches("a:not([target], [download])") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    visit(target.href, "pushState");
    document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
    if (innerWidth < 768 && root.closest("[data-testid=stSidebar]")) {
      document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click();
    }
  }
}

function submitted(root, event) {
  const form = event.target;
  if (form.method === "post") return;
  event.preventDefault();
  const values = Object.fromEntries(new FormData(form, event.submitter));
  if (form.dataset.action) return send(root, form, form.dataset.action, values);
  visit(`?${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`, "replaceState");
}

function changed(form) {
  if (waiting && form === waiting.source) waiting.edited = true;
  if (!form?.matches("[data-filter]")) return;
  clearTimeout(form.timer);
  form.timer = setTimeout(() => form.requestSubmit(), 200);
}

async function opened(details) {
  if (!details.open) return;
  details.querySelector(":scope > form :is(input:not([type=hidden]), textarea, select)")?.focus();
  if (!details.dataset.load) return;
  const reply = await fetch(details.dataset.load);
  const place = details.lastElementChild;
  place.textContent = reply.ok ? await reply.text() : place.dataset.gone;
}

function visit(address, how) {
  history[how](null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

// One action at a time, so a double click counts once.
function send(root, source, action, values) {
  if (waiting && Date.now() - waiting.since < PATIENCE_MS) return;
  waiting = { id: Math.random().toString(36).slice(2), source, since: Date.now(), edited: false };
  document.body.classList.add("fl-waiting");
  root.send({ id: waiting.id, action, values });
}

// A form keeps its text if it failed, or if more was typed meanwhile.
function settle({ id, ok, text, go }) {
  lastOutcome = id;
  if (waiting?.id === id) {
    const { source, edited } = waiting;
    waiting = null;
    document.body.classList.remove("fl-waiting");
    if (ok) {
      source.closest("dialog")?.close();
      source.closest("details.editable")?.removeAttribute("open");
      if (!edited && !source.matches("[data-keep]")) source.reset?.();
      if (go) visit(go, "pushState");
    }
  }
  document.querySelector(".fl-toast")?.remove();
  if (text) toast(text, ok);
}

function toast(text, ok) {
  const note = Object.assign(document.createElement("div"), { textContent: text, popover: "manual" });
  note.className = ok ? "fl-toast" : "fl-toast failed";
  note.role = ok ? "status" : "alert";
  note.onclick = () => note.remove();
  document.body.appendChild(note).showPopover();
  setTimeout(() => note.remove(), ok ? 4000 : 12000);
}
