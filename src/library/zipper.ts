export {
  atRoot,
  fork,
  goDown,
  goLeft,
  goRight,
  graftLeft,
  graftRight,
  leaf,
  plug,
  type Tree,
  type Zipper,
} from "../games/climb/zipper.js";
