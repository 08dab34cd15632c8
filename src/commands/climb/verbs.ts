import type { Verb } from "../../games/climb/orders.js";

/** Verbs that mean one thing or another, by what follows them. */
export type Sense =
  | Exclude<Verb, "map" | "inventory" | "score" | "help" | "hint" | "quit" | "refrain" | "wonder">
  | "put"
  | "leave"
  | "show"
  | "buy"
  | "want"
  | "make"
  | "clear"
  | "retreat";

/** Phrases with commas between them. Articles and adverbs are left out, here as in what a player types. */
export const VERBS: Record<Sense, string> = {
  go: `go, climb, goto, steer, bound, stroll, saunter, amble, sidle, slink, slither, squeeze, sprint, rush, march, trot, scuttle, vault, shift, relocate, transfer, switch, hoist, heave, boost, angle, drift, stray, detour, roam, progress, plod, trudge, abseil, rappel, lean, aim for, commit to, settle on, vote, vote for, ease, cross, traverse, mount, walk, run, move, head, step, crawl, clamber, scramble, scurry, scamper, shimmy, shinny, shin, hop, travel, proceed,
    continue, carry on, keep going, press on, push on, venture, wander, follow, turn, veer, bear to, make way, work way, edge,
    inch, creep, sneak, slide, scale, ascend, visit, approach, choose, select, opt for, hang, pull myself, haul myself,
    hoist myself, lower myself, come, journey, navigate, advance, scoot, hurry, dash, race, shuffle, stick to, keep to, take me, bring me, get me to,
    get to, get back, get past, get by, get through, make for, set off, tiptoe, wriggle, hike, trek, zoom, mosey, went, onward, onwards, off to, back to, branch off, see where,
    find out where, launch myself, drop myself, let myself, ease myself, drag myself, work myself, pick way, find way, wend way, wend, skip along,
    scrabble, slip along, pad, strike out, set out, stride, bimble, toddle, waddle, shimmie, plunge on, forge, make move, moving on, hook,
    yeet myself, nip, tackle`,
  retreat:
    "retreat, return, withdraw, back off, back up, back up step, reverse course, turn back, turn around, double back",
  make: "make, craft, create, build",
  want: "want, need, id like, i would like, can i have, may i have, could i have, can we have, ill have, gimme, give me, get me, hand me, pass me, could use, could do with, got, have you got, do you have",
  swing: "swing, ride, swoop, tarzan, zip, swung",
  take: `take, get, grab, equip, pick, pickup, collect, gather, pocket, snag, snatch, nab, fetch, acquire, retrieve, obtain, seize, steal, nick, pinch,
    yoink, swipe, loot, carry, keep, hold, bag, scoop, catch, capture, trap, bottle, pluck, claim, lift, grasp, grip, clutch, bring, reach for, help myself to,
    stash, stow, pack, harvest, took, secure, borrow, round up, lay hands on, get hands on, t, dibs, call dibs, be needing, be taking, be having,
    hoover, pilfer, rescue, net, snare, corral, herd, accept, arm myself, wrangle, gather up`,
  drop: `drop, throw, toss, chuck, lob, fling, stop carrying, stop holding, discard, ditch, dump, release, let go, get rid of, abandon, lose, unload, dispose of, bin,
    yeet, jettison, offload, unequip`,
  put: `put, place, set, lay, stick, slot, fit, pop, wedge, jam, tuck, add, deposit, plop, stuff, cram, nestle, sink, install, position,
    rest on`,
  leave: "leave",
  give: `give, offer, would you like, do you want, have, hold out, hand over, distract, coax, entice, appease, provide, slip, heres, hand, feed, pass, present, pay, bribe, trade, swap, barter, exchange, donate, gift, deliver, share, lure, tempt, sell, gave, make deal, make trade, fork over, treat,
    part with, serve, relinquish, cough up, extend, proffer, bestow, grant, placate, pacify, reward, dangle, lend, offer up, spoon`,
  buy: "buy, purchase",
  use: "use, cast, flash, put to use, make use of, apply, employ, wield, try, shine, light, illuminate, fill, hold up, raise, point, aim, operate, activate, utilise, utilize, combine, turn on, switch on, shed light",
  cut: `cut, prune, snip, chop, trim, lop, clip, shear, hack, slice, sever, slash, shred, carve, cleave, amputate, scythe, mow, hew, dock, crop, sunder,
    chop up`,
  clear: "clear, saw, fell, snap, break, remove, off with",
  graft:
    "graft, splice, plant, attach, insert, join, bind, implant, engraft, fix, tie, connect, fuse, do graft, make graft, perform graft",
  bend: "bend, tilt, rotate",
  soak: "soak, dip, dunk, water, pour, sprinkle, splash, wet, revive, wash, bathe, submerge, moisten, hydrate, rehydrate, refresh, freshen, immerse, douse, steep, plunge, rinse, perk up, drench",
  search: `search, explore, rummage, reach, enter, dig, feel around, root around, poke around, forage, grope, delve, fish, investigate, probe, ransack, rifle,
    scour, root through, plumb, spelunk, hunt`,
  look: "look, l, peer, peek, glance, gaze, stare, squint, survey, scan, observe, see, watch, take look, have look, take peek, have peek, take in, listen, hear, smell, sniff, scout, describe",
  examine: `examine, x, ex, exam, inspect, check, study, read, view, scrutinise, scrutinize, analyse, analyze, consider, eye, admire, count,
    find, locate, identify, what is, whats, what are, who is, whos, where is, wheres, where are, tell me about, tell me more, what does, what do, info, details, get look, eyeball, size up, consult,
    zoom in, appraise, assess, look over, regard, peruse, suss out, check on`,
  show: "show, display, open, draw, list, print, bring up, pull up, tell me, remind me, reveal",
  talk: `talk, speak, make small talk, chat, ask, greet, converse, question, tell, say, address, call, whisper, hail, say hi, say hello, say hey, have word, have chat,
    strike up conversation, start conversation, have conversation, introduce myself, interrogate, interact, listen to, consult with, negotiate, haggle,
    natter, gossip, chatter, chit chat, befriend, communicate, engage, parley, quiz, query, enquire, inquire, interview, hear out`,
  answer:
    "answer, reply, respond, guess, solve, answer is, guess is, go with, there are, there is, theres, is it, it is, its, must be, it must be, it has to be, id say, i say, i make it, is answer, make it",
  meditate:
    "meditate, med, focus, concentrate, contemplate, ponder, reflect, breathe, sense, commune, close eyes, shut eyes, clear mind, zen, meditation, do meditation, think",
  wait: "wait, z, rest, sit, sleep, nap, pause, relax, stay, take break, take nap, take rest, chill",
  undo: "undo, step back one turn, step back turn, go back one turn, back one turn, back one move, go back on, do over, go back move, go back one move, go back turn, cancel last, cancel move, step back in time, go back in time, un do, revert, rewind, reverse, take back, take it back, roll back, rollback, unmake, ctrl z, take move back, take last move back",
  again:
    "again, g, repeat, redo, do it again, do again, same again, once more, one more time, once again, do same, same, ditto, try again, encore",
  jump: "jump, leap, bounce, fly, dive, fall",
  shout: "shout, yell, scream, wake, awaken, rouse, holler, knock, clap",
  sing: "sing, hum, whistle, hoot",
  eat: "eat, drink, taste, lick, bite, chew, swallow, nibble",
  hurt: "kill, attack, hit, punch, kick, fight, burn, stab, smash, destroy, hurt, slap, scare, shoo, chase, threaten, murder",
  touch: "touch, pet, pat, stroke, hug, kiss, tickle, feel, rub, cuddle, poke, boop, prod",
  shove: "push, press, pull, shake, shove, tug, force, twist, yank",
  greet: "wave, bow, smile",
  dance: "dance, spin, twirl",
  magic: "xyzzy, plugh, abracadabra, pray",
};

/** Deeds that are also nouns, or that follow "let": "a quick look", "let the squirrel have it". */
export const DEEDS: Partial<Record<Sense, string>> = {
  look: "look, peek, glance, gander, squint, inspection, once over, nosey, nosy, nose, butchers, shufti, look see, looksee, scan, survey, browse, peep",
  meditate: "meditation, meditating, meditate, contemplation",
  soak: "soak, drink, dip, dunk, bath, watering",
  cut: "snip, chop, trim, prune",
  talk: "chat, word, conversation, natter, chinwag, talk, chit chat, chitchat, gossip, yarn, words, convo",
  use: "go, try, shot, whirl",
  search: "rummage, search",
  swing: "swing, ride",
  give: "have, eat",
};

/** What is said of a thing, to have it done. */
export const FATES: Partial<Record<Sense, string>> = {
  clear: `has to go, have to go, must go, needs to go, need to go, gotta go, got to go, has got to go, have got to go, has to come off, has to come down, must come off,
    must come down, needs to come off, needs to come down, is coming off, is coming down, comes off, needs cutting, need cutting, needs pruning, need pruning, begone`,
  soak: "needs water, needs drink, needs soak, needs soaking, needs watering, needs dip, could use drink, could use water, could use soak, could do with drink",
  take: "is mine, are mine, is coming with me, are coming with me, comes with me, come with me",
  give: "is welcome to, can have, may have, shall have, gets, can take, is for, goes to, for you, is for you, is yours, is all yours, is served",
  put: "goes, belongs, should go, can go",
  leave: "stays, can stay, should stay, must stay",
};

/** Things that are asked for by name: "map", "show me the map", "can I have a hint". */
export const SERVICES = {
  map: "map, m, chart, layout, diagram, overview, minimap",
  inventory:
    "inventory, inv, invent, bag, backpack, pockets, pocket, pack, belongings, possessions, satchel, rucksack, gear, kit, haul, belt, knapsack, pouch",
  score: "score, status, progress, par, move count, stats",
  help: "help, h, instructions, rules, commands, controls, guide, tutorial, options, verbs, manual, goal, objective",
  hint: "hint, hints, clue, clues, tips, nudge, tip, advice, suggestion, pointer, walkthrough, guidance, solution",
} as const;

/** Whole commands. */
export const IDIOMS: Partial<Record<Verb, string>> = {
  look: `where am i, where are we, where is, whats here, what is here, whats around, what is around, what do i see, what can i see, what do you see,
    what do we see, what can we see, what can you see, whats going on, what is going on, whats happening, what is happening, get bearings, where i am, where we are,
    tell me where i am, remind me where i am, show me where i am, whats nearby, whats there, what is there, anything here, is there anything, whereami,
    location, exits, surroundings, what does it look like, what does place look like, what is place, whats place, take stock of surroundings, what can be seen, whats it like, what is it like, what place is, whats in front of me, where,
    is anyone here, is anybody here, who is here, whos here, which ways can i go, where can i go, what is there to see, show, where am i standing,
    lay of land, give me lay of land, get lay of land, whats situation, what is situation, sitrep, what am i looking at, what are we looking at,
    set scene, orient myself, reorient myself, where was i, where were we`,
  inventory: `i, whats in hands, whats in bag, what is in hands, whats on me, what am i carrying, what am i holding, what do i have, what have i got, what do we have, what have we got, what are we carrying, what are we holding,
    what i have, what im carrying, what i am carrying, what im holding, what i am holding, what ive got, what do i own, what items do i have, what did i pick up,
    what have i picked up, what have i collected, items, stuff, things, take stock, take inventory, am i carrying anything, am i holding anything, do i have anything,
    empty pockets, turn out pockets, list items, show items, show me items, check items, show stuff, show me stuff, check stuff, what do i carry, what did i collect, what i got,
    what items am i carrying, what items am i holding, what stuff do i have, what items have i got, what stuff have i got, list everything i have, list everything im carrying`,
  map: `where have i been, where have we been, where ive been, where i have been, what have i explored, what have i seen, what ive explored, what ive seen,
    what i have seen, what i have explored, what weve explored, draw tree, show tree, show me tree, what does tree look like, draw me tree, map it out, map out tree, map tree,
    see whole tree, show whole tree, show me whole tree, view whole tree, zoom out, birds eye view`,
  examine: "take closer look, have closer look, get closer look, get better look, look closer, closer look",
  give: "its yours, its all yours, it is yours, it is all yours, all yours",
  score:
    "how am i doing, how are we doing, how many moves, how many moves have i made, how many moves have i used, how many moves have i taken, how high am i, what level am i on, moves",
  help: `?, help me, what can i do, what can we do, what can i type, what can i say, what do i type, how to play, what is game, what do i do in game, whats point, what is point, what commands are there, what commands can i use, what can you do, explain, explain game, explain rules,
    teach me, teach me to play, show me ropes, what words do you understand, what words do you know, what do you understand, what words work,
    what words can i use, walk me through it`,
  hint: `what next, whats next, what is next, what, what should i do, what should we do, what should i do next, what do i do next,
    what should we do next, what do we do next, which way, which way should i go, which way do i go, where should i go, where do i go, where next, where to, where to next,
    where should i go next, where do i go next, left or right, any ideas, next move, next step, whats next move, whats next step, whats best move, best move, help me out,
    point me in right direction, point me right way, point way, point me way, point me in direction, nudge me, suggest something, suggest move, tell me what to do, tell me what to do next, what would you do, what am i supposed to do, give me hand,
    throw me bone, give me push, steer me right, show me way, guide me, help with next step, help me with next step, help me with next move,
    lend me hand`,
  quit: `quit, q, quit game, end game, stop game, exit game, leave game, abandon game, finish game, close game, stop playing, quit playing, quit out,
    end adventure, stop adventure, end session, end run, im done playing, ragequit, rage quit, terminate game, kill game, end climb, stop climb,
    cancel game, end story, leave adventure, exit adventure, let me out of game, get me out of game`,
};

/** Idioms that count only when the line asks for nothing else. */
export const ASIDES: Partial<Record<Verb, string>> = {
  hint: `stuck, im stuck, i am stuck, were stuck, we are stuck, im stumped, i dont know what to do, i dont know, no idea, no idea what to do, i have no idea what to do, i dont know where to go, not sure what to do, im not sure what to do,
    what do i do, what do we do, i dont know where to go next, no clue, im at loss, im clueless`,
  quit: `give up, exit, end, end it, finish, abandon, resign, surrender, forfeit, im done, i am done, im finished, i am finished, im out, ive had enough,
    i have had enough, call it day, call it quits, throw in towel, game over, i dont want to play, dont want to play, thats me done,
    thats me finished, were done, we are done, im done with, call it night, im quitting, sign off, log off,
    im logging off, im signing off, wrap it up, pack it in, shut it down, enough playing, no more playing`,
  map: "im lost, i am lost, were lost, we are lost, lost",
  help: `im confused, i am confused, confused, i dont understand, i dont get it, im new, i am new, huh, first time, first time playing, its first time,
    its first time playing, never played, ive never played, im beginner, im noob, new player, newbie, noob`,
  talk: "what do you want, what would you like, who are you, how are you, what have you got, what are you selling, whats up, what do you need",
  give: "you go, there you go, you are, there you are, enjoy, eat up, bon appetit, dinner time, snack time",
  undo: "scratch, strike, i didnt mean, i didnt mean to, i didnt mean to do, misclick, misclicked, i misclicked",
  greet: "hello, hi, hey, hiya, howdy, good morning, good evening, greetings",
  refrain: "no, nope, nah, never mind, nevermind, nvm, cancel, neither, forget it, do nothing, nothing, stop",
  meditate: "close eyes, shut eyes, clear mind, take breath, take deep breath, breathe",
  wait: "wait, sit, sit down, sit still, hold on, hang on, pause, relax, take moment, settle down, settle in",
};
