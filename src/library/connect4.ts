export {
  type Board,
  boardToStr,
  dropInSlot,
  isFull,
  isSlotOpen,
  isWonBy,
  mkBoard,
  mkOpponent,
  mkPlayer,
  numSlot,
  type Player,
} from "../games/connect4/board.js";
