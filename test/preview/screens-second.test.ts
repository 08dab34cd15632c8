import { SCRIPTS } from "../../preview/scenes/index.js";
import { describeScreensOf, FIRST_HALF } from "./fitting.js";

describeScreensOf(Object.keys(SCRIPTS).filter((name) => !FIRST_HALF.includes(name)));
