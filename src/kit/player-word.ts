import type { PlayerId } from "./text.js";

/** A player as they are typed in a command: a mention on Discord, and the id itself, such as `@ann`, in the terminal. */
export const playerWord = (id: PlayerId): string => (id.startsWith("@") ? id : `<@${id}>`);
