export { common } from "../../kit/common.js";
