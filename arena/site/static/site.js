// Narrows a table to the bots whose names contain any of the search's terms, which commas separate.
const table = document.getElementById("searched");
const search = document.getElementById("search");

function narrow() {
  const terms = search.value.toLowerCase().split(",").map((term) => term.trim()).filter(Boolean);
  const rows = [...table.tBodies[0].rows];
  for (const row of rows) {
    const name = row.querySelector(".name").textContent.toLowerCase();
    row.hidden = terms.length > 0 && !terms.some((term) => name.includes(term));
  }
  const shown = rows.filter((row) => !row.hidden);
  if ("hideEmptyColumns" in table.dataset) hideEmptyColumns(shown);
  document.getElementById("found").textContent = terms.length ? `${shown.length} of ${rows.length} bots` : "";
}

function hideEmptyColumns(rows) {
  const head = table.tHead.rows[0];
  const used = [...head.cells].map((_, column) => column === 0 || rows.some((row) => row.cells[column].title));
  for (const row of [head, ...rows]) {
    for (const [column, isUsed] of used.entries()) row.cells[column].hidden = !isUsed;
  }
}

if (table) {
  search.closest(".search").hidden = false;
  search.addEventListener("input", narrow);
}
