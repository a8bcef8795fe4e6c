// A click on a heading sorts the best to the top, and another reverses that. Missing numbers stay last.
for (const button of document.querySelectorAll("th button")) {
  button.addEventListener("click", () => {
    const heading = button.parentElement;
    const body = heading.closest("table").tBodies[0];
    const first = heading.dataset.best === "highest" ? -1 : 1;
    const sign = { ascending: -1, descending: 1 }[heading.getAttribute("aria-sort")] ?? first;
    const text = (row) => row.cells[heading.cellIndex].textContent;
    const value = (row) => parseFloat(text(row).replaceAll(",", ""));
    const compare = heading.classList.contains("number")
      ? (a, b) => isNaN(value(a)) - isNaN(value(b)) || sign * (value(a) - value(b))
      : (a, b) => sign * text(a).localeCompare(text(b), "en", { numeric: true });

    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    body.append(...[...body.rows].sort(compare));
  });
}

// A menu for each of the named columns that has more than one value.
for (const bar of document.querySelectorAll(".filters")) {
  const table = bar.nextElementSibling.querySelector("table");
  const rows = [...table.tBodies[0].rows];
  const count = bar.querySelector("output");
  const menus = new Map();

  const apply = () => {
    const fits = (row, [column, menu]) => !menu.value || row.cells[column].textContent === menu.value;
    for (const row of rows) row.hidden = ![...menus].every((entry) => fits(row, entry));
    count.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} rows`;
  };
  for (const heading of table.tHead.rows[0].cells) {
    const name = heading.textContent.trim();
    const values = [...new Set(rows.map((row) => row.cells[heading.cellIndex].textContent))];
    if (!bar.dataset.columns.split(",").includes(name) || values.length < 2) continue;

    const number = (text) => Number(text.replaceAll(",", ""));
    if (heading.classList.contains("number")) values.sort((a, b) => number(a) - number(b));
    const menu = document.createElement("select");
    menu.name = name;
    menu.append(new Option("all", ""), ...values.map((value) => new Option(value)));
    menu.addEventListener("change", apply);
    menus.set(heading.cellIndex, menu);

    const label = document.createElement("label");
    label.append(`${name} `, menu);
    count.before(label);
  }
  apply();
}

// A table that goes on to the right or below says so.
for (const scroll of document.querySelectorAll(".scroll")) {
  const mark = () => {
    const right = scroll.scrollLeft + scroll.clientWidth < scroll.scrollWidth - 1;
    const below = scroll.scrollTop + scroll.clientHeight < scroll.scrollHeight - 1;
    scroll.parentElement.classList.toggle("more-right", right);
    scroll.parentElement.classList.toggle("more-below", below);
  };
  scroll.addEventListener("scroll", mark);
  const sizes = new ResizeObserver(mark);
  sizes.observe(scroll);
  sizes.observe(scroll.firstElementChild);
}
