import type { Noun, Verb } from "../../games/climb/orders.js";

export interface Row {
  /** What `*` stands for in the forms. */
  readonly words?: string;
  /** Templates, as template.ts describes them. One that begins with `?` is offered, and never acts at once. */
  readonly forms: string;
}

/** A verb, a verb with its noun, or two verbs that share one. */
type Meaning = Verb | `${Verb} ${Noun}` | `${Verb}, ${Verb}`;

const GOING = `go|climb|goto|head|move|walk|run|step|crawl|clamber|scramble|scurry|scamper|shimmy|hop|jump|travel|proceed|continue|
  venture|wander|turn|veer|steer|edge|inch|creep|sneak|slide|ascend|scoot|shuffle|stride|stroll|hurry|dash|return|make way|
  take me|take us|bring me|get me|put me|pull myself|haul myself|lower myself|ease myself|keep going|carry on|onward|teleport|
  tp|warp|navigate|zip|pop|nip|skip|trek|hike|march|mosey|bring us|send me|move me|lead me|scale|work way`;

/** A bend is named for the side that rises, so to lower one side is to bend to the other. */
const lowering = (
  side: string,
): string => `(lower|sink|drop|dip|(bring|pull|push|bend) down) {-${side}} <half> [<at>];
      (bend|tilt|tip|bring|pull|push|press) {-${side}} <half> (down|downward|downwards) [<at>];
      (make|let|have) {-${side}} <half> (sink|drop|go down|come down|lower) [<at>]`;

/** Every command. A clause means the first row that has a form for the whole of it. */
export const VERBS: Readonly<Partial<Record<Meaning, Row>>> = {
  quit: {
    forms: `quit [<game>]; q; ragequit; (end|exit|stop|leave|abandon) <game>; ? close <game>; ? exit;
      ? give up [on <game>|on it]; ? end it; ? (surrender|resign|forfeit);
      ? (im|i am|were|we are) (done|finished|out) [[with] <game>|with it]; ? call it (day|quits|night);
      ? (ive|i have) had enough [of <game>]; ? i dont (want to|wanna) play [anymore]; ? out of <game>`,
  },
  "undo all": {
    words: "undo|revert|rewind|reverse|roll back|take back",
    forms: `* (all|everything|it all|lot|whole thing) [of it|moves|deeds|(i|we) did]; take (it all|everything) back;
      * every (move|deed); * [all way] [back] to (start|beginning)`,
  },
  undo: {
    words: "undo|revert|rewind|reverse|roll back|rollback|take back",
    forms: `* [it|what i did] [last] [{count}] <turn> [(i|we) (did|made)]; take (it|<turn>) back;
      (unbend|uncut|ungraft) [it]; ? put it back [how|way|as] [it was];
      (cancel|scratch) ((last|previous) <turn>|bend|graft|cut|move); ctrl z; [go] back [{count}] (move|moves|turn|turns);
      ? go back to before {rest}; go back on it; ? scratch it; ? do over; ? [pretend] i didnt (mean [to] [do]|do) [it];
      ? pretend it didnt happen; ? step back one turn; ? back one turn; ? bend [it|<fork>] back`,
  },
  again: {
    forms: "again; g; (repeat|redo) [it|last <turn>]; do it again; once more; one more time; ? same again",
  },
  stuck: {
    forms: `(can|could) (i|we) win [it|game|from]; is (it|game|tree|position|puzzle) (winnable|solvable|lost|hopeless);
      [is] winnable; is it possible to win [from]; is there way to (win|wake {-tree}) [from]; can (it|game) be won;
      (am i|are we) (stuck|doomed); (have|did) (i|we) (lost|lose) [game]`,
  },
  options: {
    forms: `[the] <show> (options|choices|(possible|available|legal) (moves|deeds)); what can (i|we) do; preview;
      what (moves|deeds) (are (there|possible|available)|can (i|we) (do|make)); [how (do|can) (i|we)] <effect>`,
  },
  hint: {
    words: "hint|hints|clue|clues|nudge|tip|tips|pointer",
    forms: `[the] [one|small|tiny|next|one more|more] (hint|hints|clue|nudge) [me|(for|on) next move|time|would (be nice|
        be good|help)];
      [i|we] (give me|give us|gimme|get|have|need|want|use|show|show me|drop me|could use|could do with|got|ill take|
        hit me with|throw me|spare|send|id like) [one|small|tiny] * [on (it|next move)];
      ? [the] (*|advice|suggestions|ideas|guidance); ? (stuck|stumped|what next|whats next); ? what;
      ? what (should|do|would) (i|we|you) (do|try|suggest|be); ? what (to do|i should do); ? (next|best) (move|step|deed);
      ? where (should|do) (i|we) go; ? where (to|next); ? which way; ? (point|nudge) me [in right direction|right way];
      ? in right direction; ? (help|help me) with [next] (move|step); ? throw me bone;
      ? idk (what to do|how to solve|where to go)`,
  },
  help: {
    words: "help|instructions|rules|commands|controls|tutorial|verbs",
    forms: `[the] <show> [list of] * [me|menu|available|there|of game]; h; halp;
      how (do|does|to|am) [i|you|we|one] [supposed to] play [it|game]; how does [it|game] [all] work;
      what [commands|words|kind of things] can (i|we) (do|type|say|use) [in game]; what commands are (there|available);
      (explain|teach me) [to play|game|how to play|how [it|game] works] [to me]; how do (i|we|you) (win|bend|graft|cut);
      how (does|do) (bend|bends|graft|grafts|cutting|forks|notches) work; show me how to play;
      (whats|what is) (goal|point|objective) [of game]; what am i supposed to do in game;
      help me (understand|with) (*|game); ? how (to|2) play; ? how [it|game] works; ? (allowed|supposed) to (type|do);
      ? (verbs|words) do you; ? i dont understand [game|how to play]; ? why (does|do|did) {rest};
      ? what (does|do) {-word} [{-word}] mean`,
  },
  score: {
    forms: `[the] <show> (score|status|progress|par|stats|moves|(move|deed) (count|counter)) [check|(vs|against) par];
      how (am i|are we) doing [(against|vs|on|for) (par|moves)];
      [where] (am i|are we) (vs|against|under|over|on|at|above|below|near) par;
      how (close|far) (am i|are we) (to|from|over|off) par; what move (am i|are we) on;
      (how high|what level) (am i|are we) [on];
      how many (moves|turns|deeds) [left|used|is it|are left|(am i|are we) (on|at)|(have|did|do) (i|we) (made|used|taken|
        done|spent|make|use|have) [left]]; moves left`,
  },
  map: {
    forms: `[the] <show> [tree] (map|layout|diagram|overview|board) [of tree] [me]; m;
      (show|draw|display|see|view) [me|us] [whole|full] tree; (what does|whats) (tree|map|board) look like;
      (draw|redraw) it; [show me|see] where (have i|have we|ive|i have) been; where am i on map; zoom out; back to tree;
      ? (whole|explored) tree; ? (explored|discovered|seen); ? (im|were) lost; ? picture of tree; ? tree look like`,
  },
  inventory: {
    forms: `i; [the] <show> [in] <bag>;
      [<show>|remind me] what [items|stuff] (am i|are we|im|i am) (carrying|holding) [right];
      [<show>|remind me] (what|which|how many) [items|stuff|tools|cuttings] (do i have|do we have|have i got|have we got|
        i have|ive got|do i got) [on me|with me|left]; (am i (carrying|holding)|do i have) anything [on me];
      ? (i|ive) (picked up|collect); ? whats on me; ? (pockets|belongings)`,
  },
  look: {
    words: "look|look around|look round|look about|surroundings|area|room|place|scene|location",
    forms: `look [around|round|about] [me]; (have|take) [good] look [around|round|about]; (glance|peer) (around|about);
      exits;
      (describe|survey|scan|examine|check|check out|observe|[take|have] [good] look at|take in|show me|
        tell me about) (surroundings|area|room|place|scene|location); describe;
      [show me|tell me|describe] where (am i|are we|i am|we are) [right]; what (do|can) (i|we|you) see [from|around];
      [remind me|tell me] (whats|what is) [around|nearby|there|place] [me]; ? *;
      ? (bearings|description|situation|lay of land|what i see|looking at|can be seen|look like|looks like)`,
  },
  meditate: {
    words: "meditate|meditation|foresee|med|focus|concentrate|close eyes|shut eyes|clear mind",
    forms: `(meditate|foresee) [foresee]; [do] * [on it] [foresee] [for] [about|like] (<seconds>|{count});
      [do|take|have|spend] [the] <seconds> [of|to] * [break]; do meditation; ? *; ? for [about|like] <seconds>;
      ? <seconds> of`,
  },
  "bend left": { forms: `${lowering("right")}; ? (bend|rotate|turn|twist) [<fork>] clockwise` },
  "bend right": {
    forms: `${lowering("left")};
      ? (bend|rotate|turn|twist) [<fork>] (rite|anticlockwise|counterclockwise|(counter|anti) clockwise)`,
  },
  bend: {
    words: "bend|tilt|rotate|twist|flex|pivot|swivel",
    forms: `* [<fork>|[at] <site>] [back|over] [to|toward|towards] {side} [side] [{times}|<at>];
      bend {side} (<site>|(at|on) <fork>); <number> (bend {side}|{side} bend); ? (bent|b) [it|<site>] {side};
      ? {place} [to] {side};
      ? {-fork} <number> [to] {side}; ? bend [it] {side} way;
      (push|pull|turn|swing|shove|force|flip|haul|nudge|lean|tip|bow|curve|sway|arch) (<fork>|
        {-fork} {place}) [over] [to] {side}; (make|let) <fork> * {side}; give <fork> {side} bend; ? lean [to] {side};
      bend [at] [<site>]; (* {-fork}|(bend|tilt|rotate) <fork>|use {-fork}) [[at] {place}];
      [do|make|try] [the] {side} (bend|rotation) [<at>];
      (raise|lift|hoist|elevate|lift up|raise up|(bring|pull|push|bend) up) {side} <half> [up] [<at>];
      (*|bring|pull|push|swing) {side} <half> (up|upward|upwards) [<at>];
      (make|let|have) {side} <half> (rise|go up|come up|higher) [<at>]; give (<fork>|<site>) [good] bend [to] {side};
      ? * {side} <branch>; ? {side} <half> (up|rises|rise|goes up)`,
  },
  "go root": {
    words: `${GOING}|descend|get|back`,
    forms: `[*] [right] [back|down|all way|whole way]... (to|for|until|till|until i (reach|hit)) {-root} [of (tree|trunk)];
      [*] [back] [the] (all|whole) way [back] down; [*] [back] down all way; [goto|go] (root|roots); * to 0;
      ? {-root} of tree; ? (on|onto|hit|reach) {-root}; ? as far as i can; ? (bottom|ground floor)`,
  },
  "go down": {
    words: `${GOING}|get|drop|come`,
    forms: `[*] [back] {-down} [tree|trunk] [by] [{count}] [<steps>] [to <before>|toward {-root}];
      [*] [back] {count} <steps> {-down};
      (descend|retreat|backtrack|back|(go|head|step|climb|move) [right] back) [down] [{count}] [<steps>] [to <before>|
        way (i|we) came]; (*|descend) [back] to <before>; take way down; retrace steps; ? [*] (s|south); ? {count} down;
      ? back up; ? (toward|towards) {-tree}; ? * {count} <steps>; ? back to where i was`,
  },
  "go left": { forms: "? [go|head|walk] (w|west)" },
  "go right": { forms: "? [go|head|walk] (e|east|rite)" },
  "go, take": { forms: "(go [back] (get|grab|take|fetch|collect|pick up)|fetch) {item}" },
  "go, cut": { forms: "go (cut|prune|snip|chop|lop) [off] {limb} [off] <with>" },
  go: {
    words: `${GOING}|follow`,
    forms: `[* <along>|up|to|onto|up to|off to|over to|* (one|1) [step|
        level] [to]] {side} [<branch>] [at fork] [{count}] [<steps>] [up]; * down {side} <branch>;
      give {side} [<branch>] (go|try); (one|1) (step|level) [to] {side};
      ? see (where {side} [<branch>] (goes|leads)|whats (on|up) {side}); take <branch> going {side};
      (take|try|pick|choose|explore|make|hang|bear|stay|stick|swing|want|do|opt) <along> {side} [<branch>] [at fork|up];
      [* <along>|take|try|pick|choose|to] [the] <branch> (on|to|going) {side}; [*] {up} [tree] [{count}] [<steps>];
      [*|get|back|got] <over> (to|2|onto) <site>; (*|get) <over> (toward|towards|for|on|at|stand (on|at)) <site>;
      (go|goto|visit|at) <site>; {-site} [number] {place}; number {place};
      * [me|us] <over> (to|2|for) [where] {sight} [is|thing|branch|tip|spot]; [back] <over> to {sight}; pay {sight} visit;
      (*|get|back) <over> (to|toward|towards) ({thing}|{word}); (goto|visit|approach|follow) ({thing}|{word});
      go (see|visit|meet|find) {sight}; (go|reach|make for|drop by|stop by) {sight}; * where {sight} is;
      (be|stand|over|up) (at|on) <site>; on <site>; go check out <site>; (*|get) (past|through|by) {sight}; climb [{tree}];
      ? find {sight}; ? [go with|its|it is|must be|gotta be] {place}`,
  },
  graft: {
    words: "graft|regraft|splice|plant|replant|attach|reattach|insert|implant|transplant|stick on",
    forms: `* <held> [back] [right] [in|on] <at>; graft {stock} <number>;
      * <held> [back] [right] [in|on|<into> ({+socket}|it|place)];
      graft [right] [away|<into> {+socket}|<at>|<site>] [(with|using) <held>]; (put|add) graft [<at>]; the graft <at>;
      graft <into> {-here}; in goes {stock};
      (<put>|bind|join|fix|connect) <held> [back] [right] (<into> {+notch}|(onto|into|to) {+tree}|<at>);
      (put|place|stick|slot|pop|fit|wedge|jam|plug|slide|push|shove) <held> [back] [right] (in|on);
      use ({+notch}|{-notch} {place}) [(for|with) {stock}]; {stock} [goes] ((in|into) {+notch}|(in|into|on|onto|at) <site>);
      fill ({+notch}|<site>) with {stock}; graft {thing} [<into> {+thing}]; ? {notch}; ? use <landmark>; ? grafted;
      ? [take|carry|bring|haul|drag|lug] {stock} <over> to <site>; ? (put|place|stick) {limb}; ? {stock} goes`,
  },
  cut: {
    words: "cut|prune|snip|chop|trim|lop|shear|hack|slice|sever|slash|cutting",
    forms: `(cut|prune|snip|snip snip) [away] <with>;
      (*|remove|clip|saw off|take off) [off|down|away] ([at] <site>|{growth} [off] <at>) [off|down] <with>;
      * [off|down|away|back|through|(path|way) through] {growth} [off|down|away|back|loose|free] <with>;
      take ({wood}|{-limb} {place}) off;
      (clear|remove|snap|break|clip|detach|(saw|take) off) [off|down|away|back|through|(path|way) through] {wood} [off|down|
        away|back] <with>; (saw|clip|snap|break) {growth} (off|down) <with>; take {+shears} to <site>; {+shears} <at>;
      (cut|prune|snip|chop|trim|lop) [off|down] ({side} [branch|bough|one]|{+side} {growth}|{growth} on {+side}) [off] <with>;
      (cut|prune) [off|down] {thing} [off|down] <with>; take {+shears} to {growth};
      ? (clear|break|clip|remove) it; ? clear {side} branch; ? {growth} [down] with {-shears}; ? off with {growth};
      ? {growth} (has|needs) to`,
  },
  give: {
    words: "give|offer|hand|feed|pass|present|pay|trade|swap|exchange|donate|share|hand over|hold out",
    forms: `(give|trade); * {item} [over|away] [(to|with|for) {+creature}] [[in exchange] for {-thing}];
      * {+creature} {item} [[in exchange] for {-thing}];
      (feed|pay|bribe|lure|tempt|distract|present|trade with) {+creature} [away] [with {item}]`,
  },
  take: {
    words: `take|get|grab|pick up|pick|pickup|collect|gather|pocket|snag|snatch|nab|acquire|retrieve|obtain|seize|steal|yoink|swipe|loot|
      carry|scoop|lift|equip|gimme|give me`,
    forms: `(take|grab|pick up|yoink|collect|pickup);
      * [up] {item} [up] [along|with me|(from|off) {-thing}]; (take|pick up|grab) {thing};
      * [up] {all} [of (it|them|stuff)] [up] [thats|is] [lying] [around|i can|on ground] [except [for] {+item}];
      <put> ({item}|{all}) <into> <bag>; (i want|ill have|can i have|may i have) ({item}|{all});
      ? (need|want|dibs on) {item}; ? * (them|em) {item}; ? {all} of it`,
  },
  drop: {
    words:
      "drop|discard|ditch|dump|toss|throw away|chuck|release|get rid of|let go of|abandon|put down|set down|lay down|yeet",
    forms: `drop; * ({item}|{branch}) [right] [down|behind|away|on {-surface}]; * {all} [except [for] {+item}];
      drop {thing}; (put|set|lay|place|rest) ({item}|{branch}) (down|aside|[down] on {-surface}); let {item} go;
      remove {item} from <bag>; ? (lose|stop carrying|throw) {item}`,
  },
  use: {
    forms: `use [{thing}] [(<into>|with) {+thing}]; (use|apply|wield) {tool} [<into> {+sight}|<at>]; use {stock} <at>;
      <put> {item} <into> {+sight}; combine {item} with {+sight}; use {tool} to (cut|snip|prune|clear) [{+sight}]`,
  },
  talk: {
    words:
      "talk|speak|chat|call|call out|converse|have chat|have word|have conversation|say hi|say hello|say|say something",
    forms: `(talk|speak|say (hi|hello)); * [to|with|w] {creature} [about {-thing}]; talk to ({thing}|{me});
      (greet|address|listen to|wake|wake up) {creature}; (strike up|start|make) (conversation|small talk) with {creature};
      what does {creature} have to say; ask {creature} [(about|for|what|if|why|how|to) {rest}|question];
      (hi|hello|good (morning|evening)|sup) [there] {creature} [whats up|how are you|what do you (want|need)];
      what does {creature} (want|need); see what {creature} (wants|needs|says|has to say);
      {creature} what do (you|u) (want|need);
      ? (conversation|natter|word) with {creature}; ? what do (you|u) (want|need); ? to say`,
  },
  "wonder notch": { forms: "graft where; where (should|do|can) (i|we) graft" },
  wonder: {
    forms: `(where [is|are|was]|wheres|whereabouts is|where (can|do) i (find|get)|do (i|we) have|locate|which (way|
        side) is) {sight} [at|located|hiding]; [show me|tell me|remind me] where {sight} is [at];
      (how high|how far|(what|which) (level|branch)) [up] is {sight} [on|at]; (anyone|do you) know where {sight} is;
      find {sight} for me; {sight} (location|where|is where); (location|position) of {sight}; ? cant (find|see) {sight};
      where (did|has) {sight} (go|gone); which (branch|side|way) has {sight}`,
  },
  examine: {
    words: `examine|x|ex|exam|inspect|search|investigate|check|check out|study|read|view|describe|observe|watch|smell|sniff|look|look at|look in|look under|
      peer at|peek at|tell me about|tell me more about|whats|what is|what are|who is|whos|whats with|whats up with|whats deal with|
      see|show me|give me details about|give me details on|info|info on|more info on|info about|details on|explain|eye|squint at|gaze at|stare at|glance at|scrutinise|scrutinize|zoom in on`,
    forms: `(examine|x|inspect|search); (examine|x|inspect|look at|describe) [{-thing}] [number] {place};
      (*|(take|have|get) [closer|good|better|close|long]... (look|peek|gander) at|look closer at) ({thing}|{all}|{me}|
        {way} [<branch>]) [out|over|up close|for|[all] about|doing]; what (does|do) {thing} (look like|do);
      whats {thing} (deal|story); (examine|x|inspect|look at) [{-word}] {word}; look [to] {way};
      ? (about|with|kind of|check) {thing}; ? {thing} (doing|have|holding|look)`,
  },
  jump: { words: "jump|leap|bounce|fly|dive|fall", forms: "* <idly>" },
  shout: { words: "shout|yell|scream|wake|knock|clap", forms: "* <idly>" },
  sing: { words: "sing|hum|whistle|hoot", forms: "* <idly>" },
  eat: { words: "eat|drink|taste|lick|bite|chew", forms: "* <idly>" },
  hurt: {
    words: "kill|attack|hit|punch|kick|fight|burn|stab|smash|destroy|slap|scare|shoo",
    forms: "* <idly>",
  },
  touch: { words: "touch|pet|pat|stroke|hug|kiss|tickle|feel|rub|cuddle|poke|boop", forms: "* <idly>" },
  shove: { words: "push|press|pull|shake|shove|tug|force|yank|pry|open|unlock", forms: "* <idly>" },
  wait: { words: "wait|z|rest|sit|sleep|nap|relax|go to sleep", forms: "* <idly>" },
  greet: { words: "wave|bow|smile|point|wink|nod|salute", forms: "* <idly>" },
  dance: { words: "dance|spin|twirl", forms: "* <idly>" },
  magic: { words: "xyzzy|plugh|abracadabra|pray", forms: "*" },
  refrain: { forms: "(leave|let) {-thing} [alone|be|stay|intact|uncut|as it is]; keep {-thing}" },
};
