/** Builds the SVG of a `picture`. Nothing here escapes its input, so never pass it text that a player wrote. */

/** An attribute that is `undefined` is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Markup, or a list of it. `false` and `undefined` draw nothing. */
export type Drawing = string | false | undefined | readonly Drawing[];

const written = (value: string | number): string =>
  typeof value === "number" ? String(Math.round(value * 100) / 100) : value;

const markupOf = (drawing: Drawing): string =>
  typeof drawing === "object" ? drawing.map(markupOf).join("") : drawing || "";

/** A template tag for path data and transforms, which rounds the numbers: coordinates`M${x} ${y}h10`. */
export const coordinates = (strings: TemplateStringsArray, ...values: readonly (string | number)[]): string =>
  String.raw(strings, ...values.map(written));

export function element(name: string, attributes: Attributes, ...children: readonly Drawing[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${written(value)}"`,
  );
  return `<${name}${pairs.join("")}>${markupOf(children)}</${name}>`;
}

/** Moves a drawing's origin to (x, y), and scales the drawing about that point. */
export const placed = (x: number, y: number, scale: number, ...children: readonly Drawing[]): string =>
  element("g", { transform: coordinates`translate(${x} ${y}) scale(${scale})` }, children);

/** A whole image. It has two pixels to each unit, so that it is sharp on a phone. Lines have round ends and corners. */
export const svg = (width: number, height: number, ...children: readonly Drawing[]): string =>
  element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      width: Math.round(2 * width),
      height: Math.round(2 * height),
      viewBox: coordinates`0 0 ${width} ${height}`,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    children,
  );

/** The strokes of 0 to 9, each in a box 6 wide and 10 tall. */
const DIGITS = [
  "M3 0C-.9 0-.9 10 3 10S6.9 0 3 0",
  "M1 2 3.7 0V10",
  "M.3 2.2C.8-.9 5.7-.7 5.7 2.7 5.7 5 2.5 7 .3 10H6",
  "M.4 1.2C2-.8 5.5-.2 5.5 2.4Q5.4 4.6 2.6 4.7 5.9 4.8 5.9 7.3C5.9 10.3 1.7 10.8.1 8.6",
  "M4.6 10V0L-.2 7.2H6.3",
  "M5.4 0H1.1L.6 4.5C3 3 5.9 4.2 5.9 6.9 5.9 10.3 1.8 10.8.2 8.8",
  "M4.9.2C1.7-.5.1 2.5.1 6.5.1 11.2 5.9 11 5.9 6.9 5.9 3.3 1 3.2.1 6.5",
  "M.1 0H5.9L2.1 10",
  "M3 4.6C-.3 4.3-.3 0 3 0S6.3 4.3 3 4.6C-.9 5-.9 10 3 10S6.9 5 3 4.6",
  "M1.1 9.8C4.3 10.5 5.9 7.5 5.9 3.5 5.9-1.2.1-1 .1 3.1.1 6.7 5 6.8 5.9 3.5",
];

const DIGIT_SPACING = 9;

/** A whole number of 0 or more, centred on (x, y). It is drawn with lines, because the rasteriser has no fonts. */
export function digits(value: number, x: number, y: number, height: number, colour: string): string {
  const figures = [...String(value)].map(Number);
  const left = -3 - (DIGIT_SPACING * (figures.length - 1)) / 2;
  const paths = figures.map((figure, index) =>
    placed(left + DIGIT_SPACING * index, -5, 1, element("path", { d: DIGITS[figure] })),
  );
  return placed(x, y, height / 12, element("g", { fill: "none", stroke: colour, "stroke-width": 2 }, paths));
}
