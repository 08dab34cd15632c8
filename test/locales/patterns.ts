import { IntlMessageFormat } from "intl-messageformat";

export const NODE = { literal: 0, argument: 1, number: 2, select: 5, plural: 6, tag: 8 };

/** Every node of a pattern, at any depth. */
export function nodesOf(pattern, locale) {
  const flat = (nodes) =>
    nodes.flatMap((node) => [
      node,
      ...flat(node.children ?? Object.values(node.options ?? {}).flatMap(({ value }) => value)),
    ]);
  return flat(new IntlMessageFormat(pattern, locale).getAst());
}

/** A pattern's own words, without its arguments. */
export const literalsOf = (pattern, locale) =>
  nodesOf(pattern, locale).flatMap(({ type, value }) => (type === NODE.literal ? value : []));
