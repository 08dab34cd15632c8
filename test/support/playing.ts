export const FIRST_WINS = "1212121";
export const ELSEWHERE = { channel: "600", server: "71" };
export const stats = async (parlour, player, place) =>
  (await parlour.type(player, "parlour stats", place)).says;
export const top = async (parlour, player, game) => (await parlour.type(player, `parlour top ${game}`)).says;

export async function solvePinch(parlour, player, place) {
  for (;;) {
    const [, direction, position] = /(up|down) at (\d+)/.exec(
      (await parlour.type(player, "pinch hint", place)).says,
    );
    const board = await parlour.type(player, `pinch ${direction} ${position}`, place);
    if (board.says.includes("Solved")) return board;
  }
}

export async function winDaily(parlour, player, place) {
  await parlour.type(player, "pinch start daily", place);
  return solvePinch(parlour, player, place);
}
