// The table never scrolls, so what a decision needs is always on the screen with its buttons. Where room is short, it is drawn more tightly.

/** Each step is a class, and adds to those before it. The style sheets say what each gives up. */
const steps = ["snug", "tight", "bare", "small"];

function overflows(table: HTMLElement): boolean {
  const room = table.querySelector(".room");
  const isTooWide = room !== null && room.scrollWidth > room.clientWidth + 1;
  return isTooWide || [...table.querySelectorAll(".fitted")].some((part) => part.scrollHeight > part.clientHeight + 1);
}

/** Tightens the table, by no more than some steps, until every part that is "fitted" shows all that it holds. It returns whether they do. */
export function fit(table: HTMLElement, mostSteps = steps.length): boolean {
  table.classList.remove(...steps);
  for (const step of steps.slice(0, mostSteps)) {
    if (!overflows(table)) {
      return true;
    }
    table.classList.add(step);
  }
  return !overflows(table);
}
