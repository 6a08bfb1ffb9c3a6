// The labelling page. The browser stores item keys and answers, and no text.
const documents = new Map(data.documents.map((doc) => [doc.doc_id, doc]));
const buttons = document.querySelectorAll("[data-answer]");
const storageKey = `clintrace-review-${data.name}`;
const WORD = /(\p{L}{4,}|\p{N}+(?:[.,]\p{N}+)*)/u;
const answers = {};
let unsaved = false;
try {
  Object.assign(answers, JSON.parse(localStorage.getItem(storageKey)));
} catch {
  // Storage may be blocked. Leaving with unsaved answers still warns.
}
const firstOpen = () => data.items.findIndex((item) => !answers[item.key]);
let position = Math.max(firstOpen(), 0);

function showSource(source, claim) {
  const words = new Set(claim.toLowerCase().split(WORD).filter((_, index) => index % 2));
  const content = document.createDocumentFragment();
  source.split(WORD).forEach((piece) => content.append(words.has(piece.toLowerCase()) ? element("u", "", piece) : piece));
  byId("source").replaceChildren(content);
  byId("source").scrollTop = 0;
}

function show(index) {
  position = Math.min(Math.max(index, 0), data.items.length - 1);
  const item = data.items[position];
  const doc = documents.get(item.doc_id);
  fill(byId("response"), doc.response, [item], (text) => element("mark", "", text));
  const mark = byId("response").querySelector("mark");
  reveal(mark);
  showSource(doc.source, mark.textContent);
  showQuestion(doc);
  byId("claim").textContent = mark.textContent;
  byId("name").textContent = doc.doc_id;
  byId("position").textContent = `Claim ${position + 1} of ${data.items.length}`;
  byId("progress").textContent = `${Object.keys(answers).length} of ${data.items.length} answered`;
  byId("done").hidden = firstOpen() >= 0;
  buttons.forEach((button) => button.setAttribute("aria-pressed", button.dataset.answer === answers[item.key]));
}

function answer(word, event) {
  if (event.repeat) return; // a held key must not answer claims that nobody read
  answers[data.items[position].key] = word;
  unsaved = true;
  try {
    localStorage.setItem(storageKey, JSON.stringify(answers));
  } catch {
    byId("save").textContent = "Save answers (this browser will not keep them)";
  }
  show(position + 1 === data.items.length && firstOpen() >= 0 ? firstOpen() : position + 1);
}

function save() {
  const rows = [data.header, ...data.items.map((item) => [item.key, answers[item.key] ?? ""])];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([rows.join("\r\n"), "\r\n"], { type: "text/csv" }));
  link.download = "answers.csv";
  link.click();
  unsaved = false;
}

buttons.forEach((button) => button.addEventListener("click", (event) => answer(button.dataset.answer, event)));
byId("back").addEventListener("click", () => show(position - 1));
byId("next").addEventListener("click", () => show(position + 1));
byId("save").addEventListener("click", save);
window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
onKeys({
  y: (event) => answer("yes", event),
  n: (event) => answer("no", event),
  u: (event) => answer("unsure", event),
  ArrowLeft: () => show(position - 1),
  ArrowRight: () => show(position + 1),
});
show(position);
