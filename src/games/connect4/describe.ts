import { joined, lines, listed, type Text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4-words.js";
import type { Board, Line, Side } from "./board.js";

function describeColumn(slot: readonly Side[], column: number, rows: number): Text {
  const discs = joined(
    ", ",
    slot.map((side) => say.disc({ side: `${side}` })),
  );
  return slot.length === rows ? say.fullColumn({ column, discs }) : say.column({ column, discs });
}

function describeLine({ from, to, cells }: Line, winner: Side): Text {
  const [[fromColumn, fromRow], [toColumn, toRow]] = [from, to];
  const line = { side: `${winner}`, count: cells.length, fromColumn, fromRow, toColumn, toRow };
  if (fromRow === toRow) return say.lineAcross(line);
  return fromColumn === toColumn ? say.lineUp(line) : say.lineSlanting(line);
}

export function describeBoard({ slots, rows }: Board<Side>, lastMover: Side, won: readonly Line[]): Text {
  const empty = slots.flatMap((slot, index) => (slot.length === 0 ? index + 1 : []));
  if (empty.length === slots.length) return say.emptyBoard();
  return lines(
    say.discsHeading(),
    ...slots.map((slot, index) => slot.length > 0 && describeColumn(slot, index + 1, rows)),
    empty.length > 0 && say.emptyColumns({ count: empty.length, columns: listed(empty, "and") }),
    ...won.map((line) => describeLine(line, lastMover)),
  );
}
