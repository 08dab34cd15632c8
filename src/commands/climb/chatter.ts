/** Words that change nothing wherever they stand. */
export const FILLERS = `the, a, an, my, our, your, his, their, that, this, those, these, some, any, another, teh, da, ye, yon, yonder, please, only, pls, plz, plox, kindly, thanks,
  thx, ty, cheers, lol, lmao, haha, hehe, just, now, very, really, quite, rather, too, also, maybe, perhaps, probably, little, bit, lil, wee, here, straight, fast, asap,
  carefully, slowly, quickly, gently, quietly, closely, boldly, bravely, cautiously, politely, nicely, firmly, deeply, simply, finally, immediately, softly, briefly, neatly,
  swiftly, calmly, silently, thoroughly, currently, exactly, totally, definitely, completely, already, anyway, instead, still, even, real, super, um, uh, umm, uhh, er, erm, hmm, hm, hmmm,
  ok, okay, k, kk, alright, oh, ooh, ah, aha, yo, mate, dude, bro, pal, bot, parlour, tho, though, yay, wow, whee, wheee, ugh, argh, yolo, eh, tbh, rn,
  ez, omg, omfg, lmfao, rofl, welp, meh, bruh, oof, yikes, phew, woo, woohoo, yippee, gosh, geez, jeez, heck, fam, ngl, fr, imo, btw, pleeease, tia, hah,
  hahaha, heh, eek, ew, eww, mmm, ahh, ohh, oooh, okey, okie, righto, alrighty, aight, ight, duh, obviously, obvs, obv, def, defo, prob, probs, kinda,
  sorta, aww, awww, aw`;

/** What may come before a command. */
export const LEAD_INS = `i, we, you, no, ive, i have decided to, ive decided to, see if i can, see if we can, nah, nope, om, is it if, is it to, would it be if, would it be to, on second thought, on second thoughts, in case, for starters, to start, to begin, us, so, id, ill, im, were, well, wed, lets, let us, let me, lemme, can, could, may, might, would, will, shall, must, am, are, do,
  want to, like to, love to, wish to, need to, have to, got to, gotta, going to, gonna, about to, ought to, try to, attempt to, decide to, choose to, plan to, intend to,
  time to, its time to, it is time to, time for, think i, think ill, think we, think id, think im, think its, i think, i guess, i reckon, i suppose, i believe, i bet, i say we, i vote, i suggest, guess ill, reckon,
  how about, what about, why not, why dont we, why dont i, why dont you, is it possible to, would it be possible to, am i able to, is there way to, be able to, mind, mind if, feel like, fancy,
  go on, come on, cmon,
  proceed to, better, best, first, next, lastly, actually, yes, yeah, yep, sure, fine, great, cool, sorry, oops, whoops, oopsie, hey, hi, hello, all right,
  excuse me, thank you, imma, ima, help me, wait, no wait, keep on, to, he can, she can, he may, she may, might as well, may as well,
  had better, no choice but to, nothing for it but to, all thats left is to, gon, finna, bout to, tryna, would love to, dying to, ready to, happy to,
  keen to, vote to, vote we, say we, dare to, opt to, manage to, hope to, prefer to, id prefer to, be so kind as to, for change, feel like i should,
  its best to, it is best to, plan is to, remember to, dont forget to, make sure to, be sure to, gut says, instinct says, something tells me, o,
  geronimo, voila, hooray, timber, yeehaw, huzzah, tally ho, ouch, ow, boom, bam, behold, alas, okey dokey, anyways, anyhow, screw it, yessir, gotcha`;

/** These only lead up to the command after their "and": "reach down and take it". */
export const GESTURES = `go, go ahead, go on, go over, try, come, stop, pause, reach, reach out, reach over, reach up, reach down, reach across, bend, bend down, bend over, lean, lean over, lean in,
  lean down, lean out, crouch, crouch down, kneel, kneel down, stoop, stoop down, turn around, turn round, turn back, reverse course, hold on, hold tight, hold on tight, hang on, be dear, be brave, be bold, be nice, be kind, do me favour, do me favor, hurry, hurry up,
  walk over, walk up, step closer, move closer, get closer, take deep breath, take chance, take risk, brace myself, roll up sleeves, play it safe`;

/** What players do with these is stage business: "I clear my throat". */
export const BODY =
  "throat, breath, courage, nerve, nerves, teeth, eyes, hands, fingers, legs, feet, knees, sleeves, arms, heart, shoulders, neck, balance, footing, knuckles, brow";

/** Lead-ins that need a verb straight after them: "go get the shears", "start climbing". */
export const HELPERS = "go, try, start, begin, keep, continue, come, do";

export const NEGATIONS = `dont, do not, not, never, theres no need, there is no need, no more, decided against, against, than, wont, will not, shouldnt, should not, mustnt, cant, cannot, avoid, hold off, skip, forget, ignore, spare, refrain, resist, refuse to, without, no need to, neither, nor, whatever you do,
  hands off, cant bring myself to`;

/** These hold a negation, and refuse nothing. */
export const PUZZLEMENTS = `didnt do, didnt happen, didnt mean, never happened, no idea, no clue, not sure, dont know, dont understand, dont get, dont remember, cant remember, cant figure, cant work, never played,
  do not know, do not understand, cant decide, cant tell, cant recall, forget what, forget where, forget how`;

/** With one of these, what is said may not be meant, or not yet. */
export const HEDGES = `no, unless, later, tomorrow, why, didnt, doesnt, isnt, wouldnt, before, pretend, imagine, almost, nearly, hardly, barely, scarcely,
  hypothetically, theoretically, eventually, possibly, potentially, supposedly, mentally, kidding, joking, jk, nobody, someday`;

/** These wonder about an action, and do not ask for it. */
export const MUSINGS =
  "what if, what happens if, what would happen if, what will happen if, is it safe to, is it wise to, is it worth, wonder if, wonder, why, when, whether, did i, did we, did you, did it";
export const DOUBTS = `should i, should we, shall i, do i, do we, ought i, ought we, do you think, do you reckon, is it good idea to, would it help to,
  would it be wise to, is it better to, is it best to`;
export const WHERES = `where is, wheres, where are, where was, where were, where can i find, where do i find, where can we find, where do we find,
  where can i get, where do i get, where did i see, where did i leave`;
export const WHITHERS =
  "where should i, where should we, where do i, where do we, where can i, where can we, where shall i, where to";
export const REGRETS = "oops, whoops, oopsie, woops, mistake, wrong way";
export const HOW_TOS = "how do, how does, how can, how to, how should, how would, how is";

/** These open a remark, which is passed over if the line also holds a command. */
export const REMARKS = `chop chop, get me out, im, i am, its, it is, it looks, it seems, thats, is, looks, seems, sounds, theres, there is, i see, i hear, i smell, i feel, i have, ive, i dont, i cant, i didnt, i made, i messed, i forgot, i forget,
  i love, i like, i hate, i need, i wonder, was, he, she, hes, shes, they, nice, good, bad, wrong, mistake, enough, nothing, dead end, thank you, there you go, you go, bye, goodbye, shiny, easy, sorry, oops, whoops, cool, great, fine, yes, yeah, sure, well,
  might be, could be, will be, would be, should be, may be, must be, might come, could come, will come, should do, should help, might help, itll, thatll,
  theyll, theyre, youre, you look, you must be, you deserve, what day, good luck, wish me luck, fingers crossed, never mind, nvm`;

/** After "I" or "we", these tell what is already done. */
export const BYGONES =
  "went, tried, took, did, came, been, have been, done, saw, seen, climbed, explored, checked";

/** What follows one of these gives a reason, and is passed over. */
export const REASONS = `because, so, of what, cause, cos, cuz, since, as, in case, in order to, and see, and find out, and hope, and check if, to see, to find, to check, to get, to reach, to have, to make, to help, to keep, to free, to wake, to raise,
  if possible, if i can, if i may, if we can, if you can, if you would, if you, if you dont mind, if its, if thats, i can, we can, i know, i dont, i guess, i think, i suppose, i reckon, it can, it falls, he, she, hes, shes, while,
  for me, for us, for later, for while, for moment, for sec, thank you, i made, i did, im carrying, i am carrying, i have, i found, ive, i picked, i got, you have, like,
  i messed, i screwed, isnt nailed`;

/** These may close a command, and add nothing. */
export const TAGS = `we go, i go, it is, shall we, will you, would you, can you, can i, time, first, next, anymore, any more, for sure, for good, bye, goodbye, bye bye, cya,
  good night, goodnight, for you, for ya, yeah, no spoilers, without spoilers, no rush, no hurry, no regrets, no matter what, why not, i beg, for real,
  for luck`;

export const PREPOSITIONS = {
  to: "to, at, unto, til, till",
  toward: "toward, towards",
  in: "in, into, inside, within, in to",
  on: "on, onto, upon, on to, against",
  with: "with, using, via",
  from: "from, out of, off of, away from",
  for: "for, in exchange for, in return for",
  except: "except, but, except for, apart from, other than, but not, besides",
  about: "regarding, concerning",
  away: "away",
  by: "of, by, along, through, across, over, under, beneath, behind, near, beside, past, off, out, aside, there, is, are, thats, lying, hold, again, going, leading, doing, blocking, covering, choking, guarding, growing, sitting, holding, carrying, bearing, free, loose, open, well, look like, say",
} as const;

export const UNITS =
  "times, time, x, steps, step, levels, level, moves, move, turns, turn, forks, branches, breaths";
export const COUNTS = {
  1: "once",
  2: "twice, couple, couple of",
  3: "thrice, few",
  9: "maximum, max",
} as const;

/** "And" carries a negation on to the next command, and these end it. */
export const STOPS = "then, after, afterwards, afterward, but, followed by, before";
export const RETRACTIONS =
  "no wait, wait no, no actually, actually no, i mean, i meant, scratch, no sorry, no , wait, wait , no";

/** As a clause of its own, one of these takes back the command before it. */
export const RECANTATIONS = `no, nah, nope, no way, dont, do not, dont do it, no dont, better not, lets not, not, not yet, never, never mind, nevermind, nvm, forget it, cancel,
  jk, kidding, joking, i changed mind, changed mind, leave it alone, leave it be, id not, i dont think so, bad idea, absolutely not, heavens no`;

/** Words of the descriptions that would change a command's meaning, and so are never passed over as scenery. */
export const WEIGHTY =
  "and, or, if, unless, until, later, tomorrow, except, can, will, would, could, may, might, must, have, has, had, was, been, you, they, she, nothing, nobody, none, alone, almost, pretending, what, who, how, yet";

export const GREETINGS = `hello, hi, hey, hiya, howdy, greetings, good morning, good evening, good day, hello there, hi there, hey there, excuse me, good afternoon, morning,
  evening, whats up, pardon me, how are you`;

/** After a creature's name, these show that it is being spoken to. */
export const ADDRESSES = "take, have, eat, heres, you, do you, would you, want";

export const READYINGS =
  "take out, get out, pull out, bring out, whip out, dig out, ready, raise, lower, brandish, draw, unscrew, uncap, open, sheathe, heft";

/** These follow a command, and ask for nothing more: "go left and see what happens". */
export const HOPES =
  "see what happens, see how, see where it, see if it, see what it does, hope, hoping, hopefully it, pray it";

/** These go nowhere in the tree, and are not enough to end a game on. */
export const FAREWELLS =
  "gotta go, got to go, have to go, need to go, must go, gotta run, have to run, must dash, gtg, see you, see ya, cya";

/** What a conversation is about makes no difference to it. */
export const SUBJECTS = "about, regarding, for, what, whats, if, whether, how, why, who, where";

/** What follows the thing remarked on: "the left looks promising". */
export const OPINIONS = `look, looks, seem, seems, sounds, feels, might, could, would, will, should, has, wants, needs, is, are, fits, was, were, have, need, keeps, must,
  belongs, appears, smells, sound, feel, calls, beckons`;

/** An opinion with one of these in it is no wish to go that way. */
export const MISGIVINGS =
  "not, no, bad, wrong, dangerous, risky, scary, blocked, dead, boring, empty, useless, unsafe";

export const IDIOM_TAILS = `again, around, around me, on me, with me, right, at moment, in game, in tree, on tree, me, from, for today, for day, to me, of game, with game, game, adventure, climb, run, session, interesting, useful, of interest, anymore, any more,
  for tonight, for night, tonight, today, for one day, playing, so far, on, out, with it`;
