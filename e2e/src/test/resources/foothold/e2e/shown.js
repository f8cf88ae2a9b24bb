// What RandomUserIT sees of the page at one instant. A cell is 100 * row + column.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => all(selector).map((each) => each.textContent);
  const cell = ({ dataset }) => dataset.cell.split(",").reduce((row, column) => 100 * row + Number(column));
  const frame = document.querySelector(".frame");
  const size = (name) => Number(frame?.style.getPropertyValue(name));
  const walls = document.querySelector(".walls")?.getAttribute("d");
  const floor = Array.from({ length: size("--rows") * size("--columns") }, (_, index) => [
    1 + Math.floor(index / size("--columns")),
    1 + (index % size("--columns")),
  ]).filter(([row, column]) => !walls?.includes(`M${column},${row}m`));
  return JSON.stringify({
    link: location.hash.slice(1),
    view: document.body.dataset.view,
    busy: Boolean(document.querySelector("main[data-busy]")),
    headline: text("#summary h2:not(.unanswered) > span").join(""),
    columns: size("--columns") || 0,
    rows: size("--rows") || 0,
    free: frame?.querySelector(".floor")
      ? floor.map(([row, column]) => 100 * row + column)
      : all(".slot:not(.gap, [data-fallen])").map(cell),
    markers: all("[data-marker]").slice(0, 2).map(cell),
    verdicts: all(".verdict").map(({ dataset }) => Number(dataset.short.replace(/\D/g, ""))),
    totals: text(".total").filter(Boolean),
    count: text(".count b").join(""),
    step: Number(document.querySelector("input[type=range]")?.value ?? 0),
  });
};
