import { describeScreensOf, FIRST_HALF } from "./fitting.js";

describeScreensOf(FIRST_HALF);
