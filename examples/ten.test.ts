import { checkGame } from "parlour-bot/testing";
import { test } from "vitest";
import { ten } from "./ten.js";

test("Ten keeps the contract", () => checkGame(ten), 60_000);
