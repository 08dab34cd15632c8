import { fail, ok } from "node:assert";
import { sameThread } from "../../host/background/workers.js";
import { hasSvg, type Text } from "../../kit/text.js";

/** Checks the SVGs of a game's pictures. */
export class Pictures {
  private readonly seen = new Set<string>();

  async check(text: Text): Promise<void> {
    for (const { svg } of text.filter(hasSvg)) {
      if (this.seen.has(svg)) continue;
      this.seen.add(svg);
      ok(
        !/<(\w+:)?text[\s/>]/.test(svg),
        "A picture's SVG cannot use <text>, because it is drawn with no fonts.",
      );
      // Drawing is slow, so only the 1st, 2nd, 4th, 8th… different SVGs are drawn.
      if (Number.isInteger(Math.log2(this.seen.size)))
        await sameThread
          .draw(svg)
          .catch((error: unknown) => fail(`A picture's SVG cannot be drawn: ${error}`));
    }
  }
}
