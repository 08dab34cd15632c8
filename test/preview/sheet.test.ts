import { expect, it } from "vitest";
import { html } from "../../preview/html/html.js";
import { describeInChromium, useRuler } from "./fitting.js";

const screen = (name, lines, buttons, steady) => ({
  name,
  steady,
  drawn: html`<div class="message"><div class="content">${"line\n".repeat(lines)}</div><div class="controls">
    <div class="row">${Array(buttons).fill(html`<button>1</button>`)}</div></div></div>`,
});

describeInChromium("the check of screens", () => {
  const faultsAmong = useRuler();

  it("finds a tall screen, a row that wraps, and buttons that move", async () => {
    const screens = [screen("a", 27, 4), screen("b", 28, 4), screen("c", 1, 5, "x"), screen("d", 2, 1, "x")];
    expect(await faultsAmong(screens)).toEqual([
      "b is 653 px tall",
      "c wraps the row [1][1][1][1][1]",
      "d moves its buttons from 38 px to 59 px",
    ]);
  });
});
