// Sorts a table by the column whose heading is pressed. Cells without a figure stay last.
for (const table of document.querySelectorAll(".figures, .listing")) {
  const headings = [...table.tHead.rows[0].cells];
  const figureIn = (cell) => Number(cell.dataset.value ?? cell.textContent.match(/^(?:under |over )?([-+]?[\d.]+)(?:[% ]|$)/)?.[1]);
  for (const [column, heading] of headings.entries()) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      const rows = [...table.tBodies[0].rows].map((row) => ({ row, text: row.cells[column].textContent, figure: figureIn(row.cells[column]) }));
      const isFigures = column > 0 && rows.every(({ figure, text }) => !isNaN(figure) || /^(n\/a|not run|not judged)/.test(text));
      const byFigure = (a, b) => isNaN(a.figure) - isNaN(b.figure) || sign * (a.figure - b.figure) || 0;
      const { compare } = new Intl.Collator("en", { numeric: true });
      rows.sort(isFigures ? byFigure : (a, b) => sign * compare(a.text, b.text));
      table.tBodies[0].append(...rows.map(({ row }) => row));
    });
  }
}
