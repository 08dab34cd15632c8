import { test } from "node:test";
import { checkGame } from "parlour-bot/testing";
import { nim } from "./nim.js";

test("Nim keeps the contract", () => checkGame(nim));
