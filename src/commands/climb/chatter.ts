// Words and phrases that may stand beside a command without changing it. Do not add words of doubt, such as "maybe",
// "I think" and "later". They must stay unparsed, so that the game asks before it acts on a line that has them.

/** Words that are ignored anywhere in a line. */
export const FILLERS = `please|pls|plz|plox|thanks|thx|ty|cheers|lol|lmao|lmfao|rofl|haha|hahaha|hehe|heh|just|now|very|
  quite|too|also|little|bit|lil|here|straight|fast|quick|asap|rq|anyway|anyways|instead|still|even|real|super|um|uh|er|
  erm|hm|hmm|ok|okay|k|kk|alright|alrighty|aight|oh|ooh|ah|aha|yo|mate|dude|bro|bruh|pal|guys|yall|folks|friends|team|
  buddy|bot|parlour|tho|though|yay|wow|whee|ugh|argh|yolo|tbh|rn|ez|omg|welp|meh|oof|phew|woo|fam|ngl|fr|btw|ew|aw|aww|
  first|yeah|yea|yep|yup|yes|sure|atm|current|currently|def|okey|gosh|carefully|gently|slowly|quickly|quietly|firmly|
  cautiously|gingerly|kindly|politely|closely|neatly|cleanly|boldly|briefly|deeply|exactly|really|obviously|definitely`;

export const DETERMINERS =
  "the|a|an|my|our|your|his|their|some|any|another|that|this|those|these|teh|da|ye|ur";

/** Lead-ins that may be an order or only an idea. A climb acts on one, but a deed that spends a move is only offered. */
export const SUGGESTIONS = `(can|could|may) (i|we); shall we; (can|could|would|will) (you|u); how about; why not;
  why dont (i|we|you); mind if; (i|we) should; [i|we] (must|better|gotta|(need|have|got) to); (might|may) as well;
  (id|i would|wed|we would) better; see if (i|we) can`;

const ASKING = `preview; what [happens|(would|will) happen] (if|when) [i|we|you] [were to]; why (cant|cannot|wont) [i|we|it];
  why can (i|we) not; (suppose|supposing|imagine) (i|we)`;

/** Phrases that ask what a deed would do, or why it cannot be done. */
export const SUPPOSITIONS = `${ASKING}; (would|if (i|we)) (bend|bent|graft|grafted|cut|cutting);
  what (does|will) (bend|graft|cut) [at] [{-place}] [{-side}] do`;

/** What may come before a command. */
export const LEAD_INS = `${SUGGESTIONS}; ${ASKING}; lets; let (me|us); lemme; imma; ima; well; next; nah; nope;
  wait; oops; whoops; sorry; cmon; come on; all right; fine; cool; hi; [its] time (to|for); wanna; gonna; try; keep;
  (i|we) (will|shall); help me; (want|wanna|go|try|attempt|decide|choose|proceed) to; go (ahead|on); <effect> by;
  (id|i would|wed|we would|i should) (like|love) to; (dont forget|do not forget|make sure) to; (screw|sod|fuck) it`;

/** These are lead-ins except before one of `REPORTS`: "I left", "I'm down" and "I cut it" say what is already so. */
export const SUBJECTS = "i|we|im|i am|we are|ill";
export const REPORTS = "{way}; {count}; back; to; were; cut; quit; put; got; at; on; keep";

/** These are lead-ins only before one of `CHOSEN`: "press bend left", "go talk to the owl". */
export const CHOOSINGS = "do|make|press|choose|pick|select|go with|go for|opt for|go";
export const CHOSEN = "bend; graft; cut; snip; undo; talk; speak; ask; examine";

/** What may follow a command. */
export const TAILS = `to <effect>; to get {-sprig}; to wake {-tree}; (i|we) go; it is; i come; shall we;
  (will|would) (you|ya); thank you; again; next; for [sec|second|moment|me|us|change|while|good|win|{-creature}]; there;
  no spoilers; if (possible|i can|you can|you would); (toward|towards) {-sight}; to win; on (map|board|it); ho; dear;
  (where|as) (i am|we are|im standing); at (moment|present); with (care|bow|flourish|smile); out of way; (to|for) start;
  to (see|find out) [what happens|what it does|whats there|whats up there|where it goes]`;

/** Whole clauses that ask for nothing. Some are idioms that would otherwise be read as commands. */
export const COURTESIES = `(to|the|it|which|thatll|itll) [will|should] <effect>; <outcome>; for {-creature}; get clue;
  [i|we] (might|may|will) need it; carry; bring it [along|with me]; mine; the; [the] way; thank you [for game];
  no (spoilers|thanks|problem|worries|rush|regrets); hi; (hello|good (morning|evening)) [there]; bye; goodbye; cya;
  timber; geronimo; dear; cmon; come on; all right; excuse me; to (start|begin); [i] see; do it; chop chop;
  (i|we) (get|dig|see|take) it; [i|we] got it; (i|we) (have|got) {-word}; why not; sorry {-thing}; cut it out; knock it off; (get|up) to it;
  [lets|i|we] go [ahead|on|for it|way|there|over]; [up|off] we go; (gotta|got to|have to|need to|must) (go|run|dash);
  (reach|bend|lean|crouch|kneel|stoop|walk|sit) (down|over|in|out|up); turn (around|round); step right up; goes nothing;
  take ([deep] breath|time); (see|find out) (what [happens|it does]|whats there|whats|where it goes|if it (works|helps));
  (screw|sod|fuck) it; trust me; fingers crossed; wish me luck; [the|it] should (do it|work|help)`;

/** Clauses that are ignored only before the first command. "Oops, undo" is an order, but "cut it, oops" may not be. */
export const OPENERS = `no [no]...; nah; nope; wait; oops; whoops; oopsie; sorry; (hold|hang) on; the (bad|mistake|turn);
  nice; cool; great; good; fine; well; ouch; (nice|good|great|poor|wrong) {-word}; dead end; nothing; misclick;
  (im|i am|were) (lost|stuck|stumped|confused|new); i didnt mean [to] [do] [it]; (it|the) didnt (help|work);
  (it was|thats|i made) (mistake|wrong|bad|dumb); (new|change of) plan; (close|shut) eyes; sit; kneel; breathe;
  (take|get|pull|whip) (out {-tool}|{-tool} out); (raise|open|hold up|ready|with) {-tool}`;

/** Each pair is an abbreviation and its expansion. */
export const SHORTHAND = `wat what|wut what|wot what|wats whats|wuts whats|hey hi|heya hi|hiya hi|oi hi|dunno idk|
  til till|abt about|bc because|cos because|cuz because|coz because|thru through|lvl level|pos position`;

/** A clause that is not a command, and has one of these, rules out what it names or else the commands before it. */
export const NEGATIONS = `dont|not|never|no|nah|nope|wont|cant|cannot|shouldnt|mustnt|didnt|doesnt|isnt|wouldnt|avoid|
  hold off|skip|ignore|spare|save|refuse|without|except|neither|nor|nobody|nothing|against|hands off|alone|intact|uncut|
  stop|nevermind|nvm|forget it|cancel|jk|kidding|joking|changed mind|bad idea|terrible idea|else|elsewhere|away from`;

export const COMPASS = "n|s|e|w|ne|nw|se|sw|north|south|east|west|northeast|northwest|southeast|southwest";
