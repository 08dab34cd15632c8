import { playInTerminal } from "parlour-bot/testing";
import { dice } from "./dice.js";
import { lights } from "./lights.js";
import { nim } from "./nim.js";

await playInTerminal({ games: [dice, lights, nim] });
