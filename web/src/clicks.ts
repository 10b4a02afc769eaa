// The second half of a double click would land on whatever the first half has brought up, which the player has not yet seen.

const doubleClickMs = 400;
const doubleClickPixels = 12;

/** Drops a click that comes too soon after another on the same spot, unless it is on a control that is made to be pressed again and again. */
export function ignoreDoubleClicks(): void {
  let last: { x: number; y: number; time: number; repeats: boolean } | undefined;
  const inspect = (event: MouseEvent) => {
    // A key or a script makes a click whose detail is 0.
    if (event.detail === 0 || !(event.target instanceof Element) || !event.target.closest("button, .board")) {
      return;
    }
    const click = { x: event.clientX, y: event.clientY, time: event.timeStamp, repeats: Boolean(event.target.closest("[data-repeats]")) };
    const isSameSpot = last && Math.hypot(click.x - last.x, click.y - last.y) < doubleClickPixels;
    // The system may allow a slower double click than we do.
    const isSecond = last && isSameSpot && (click.time - last.time < doubleClickMs || event.detail === 2);
    if (isSecond && !(click.repeats && last?.repeats)) {
      event.stopImmediatePropagation();
      event.preventDefault();
    } else {
      last = click;
    }
  };
  addEventListener("click", inspect, { capture: true });
}
