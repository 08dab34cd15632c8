import { catalogue } from "../../kit/catalogue.js";

export const say = catalogue("terminal", {});
