/** Words that are ignored anywhere in a line. Adverbs in -ly are ignored too, unless they are hedges. */
export const FILLERS = `please|pls|plz|plox|thanks|thx|ty|cheers|lol|lmao|lmfao|rofl|haha|hahaha|hehe|heh|just|now|very|
  quite|too|also|little|bit|lil|here|straight|fast|quick|asap|rq|anyway|anyways|instead|still|even|real|super|um|uh|er|
  erm|hm|hmm|ok|okay|k|kk|alright|alrighty|aight|oh|ooh|ah|aha|yo|mate|dude|bro|bruh|pal|guys|yall|folks|friends|team|
  buddy|bot|parlour|tho|though|yay|wow|whee|ugh|argh|yolo|eh|tbh|rn|ez|omg|welp|meh|oof|phew|woo|fam|ngl|fr|imo|btw|ew|
  aw|aww|first|yeah|yea|yep|yup|yes|sure|maybe|perhaps|probably|prob|atm|current|innit|def|okey|gosh`;

export const DETERMINERS =
  "the|a|an|my|our|your|his|their|some|any|another|that|this|those|these|teh|da|ye|ur";

/** Phrases that turn a question into a command. */
export const REQUESTS = `(can|could|may) (i|we); shall we; (can|could|would|will) (you|u); how about; why not;
  why dont (i|we|you); mind if`;

/** Phrases that make a line a question, with or without a question mark. */
export const QUESTIONS = "what about; is it (possible to|if); might (i|we); shall i";

/** What may come before a command. */
export const LEAD_INS = `${REQUESTS}; ${QUESTIONS}; lets; let (me|us); lemme; imma; ima; well; next; nah; nope; wait; oops;
  whoops; sorry; cmon; come on; all right; fine; cool; hi; [its] time (to|for); wanna; gotta; gonna; better; try;
  [i] (think|guess|reckon|say|vote|suppose|suggest|believe); (i|we) (will|shall|should|must|better); keep; help me;
  (want|wanna|need|have|got|go|try|attempt|decide|choose|proceed|remember|ready|about) to; (might|may) as well;
  (id|i would|wed|we would|i should) ((like|love) to|better|say|guess); (dont forget|do not forget|make sure|be sure) to;
  go (ahead|on); see if (i|we) can; (screw|sod|fuck) it; <effect> by`;

/** These are lead-ins only before a verb, because "I left" and "I'm down" are not commands to climb. */
export const SUBJECTS = "i|we|im|i am|were|we are|ill";

/** These are lead-ins only before one of `CHOSEN`: "press bend left", "go talk to the owl". */
export const CHOOSINGS = "do|make|press|choose|pick|select|go with|go for|opt for|go";
export const CHOSEN = "bend; graft; cut; snip; undo; talk; speak; ask; examine";

/** What may follow a command. */
export const TAILS = `to <effect>; to get {-sprig}; to wake {-tree}; (i|we) (guess|think|suppose|reckon|go); it is; i come;
  shall we; (will|would) (you|ya); thank you; again; next;
  for (sec|second|moment|me|us|now|later|change|while|real|good|win|{-creature}); for; there; in case; no spoilers;
  if (possible|i can|you can|you would); (toward|towards) {-sight}; to win; on (map|board|it);
  (where|as) (i am|we are|im standing); at (moment|present); with (care|bow|flourish|smile); out of way; ho; dear;
  (to|for) start`;

/** Whole clauses that ask for nothing. */
export const PLEASANTRIES = `[to|the|it|which|thatll|itll] [will|should] <effect>; <outcome>; for {-creature};
  [the|it] didnt (help|work); get clue; (i|we) keep {rest}; [i|we] (might|may|will) need it; carry;
  bring it [along|with me]; mine; {-tool} time; the; [the] way; thank you [for game];
  no (spoilers|thanks|problem|worries|rush|regrets); why not; not bad; hi; (hello|good (morning|evening)) [there]; nice;
  cool; great; good; fine; well; easy; gg; wp; idk; brb; afk; gtg; bye; goodbye; cya; ouch; timber; geronimo; yeehaw; dear;
  cmon; come on; all right; excuse me; whatever; to (start|begin); dead end; nothing [for me];
  [i] (think|guess|suppose); i see; see; do it; chop chop; (i|we) (get|dig|see|take) it; [i|we] got it;
  (i|we) (have|got) {-word}; sorry {-thing}; [lets] see what; [my|the] (turn|gut feeling); cut it out; knock it off;
  (get|up) to it; (one|1|the) (sec|second|moment|min|minute); [lets|i|we] go [ahead|on|for it|way|there|over];
  [up|off] we go; stay; enjoy; (gotta|got to|have to|need to|must) (go|run|dash);
  (reach|bend|lean|crouch|kneel|stoop|walk|sit) (down|over|in|out|up); kneel; stoop; turn (around|round); step right up;
  (hold|hang) (on|tight|on tight); take ([deep] breath|time); goes [nothing];
  (see|find out) (what happens|what it does|whats there|whats|where it goes|if it (works|helps)); (screw|sod|fuck) it;
  (new|change of) plan; trust me; fingers crossed; wish me luck; [the|it] should (do it|work|help); (pray|hope for best)`;

/** Clauses that are ignored before a command, as in "get out the shears and cut". Alone, they are parsed as usual. */
export const PREPARATIONS = `(take|get|pull|whip) (out {-tool}|{-tool} out); (raise|open|hold up|ready|with) {-tool};
  (close|shut) eyes; sit; breathe; jump; stop`;

/** Remarks whose remaining words are ignored, unless one of them is a hedge. */
export const REMARKS = `(im|i am|youre|its|it is|thats|it was|theres|there is|they are|theyre|looks|seems) {-word} {rest};
  (nice|good|great|poor|wrong) {-word} {rest};
  (i|we) (love|like|hate|see|feel|made|lost|messed|screwed|forgot|regret) {rest};
  (they|he|she|{creature}) (look|looks|seems|wants|needs) {rest}; misclick; typo; [the] mistake;
  [the] {-word} (typed|is|are|was|keeps) {rest}; (lets|let me) (see|check|find out) (what|whats|where) {rest};
  ive had enough of {-word};
  ({thing}|{side} [<branch>]) (is|are|was|look|looks|seem|seems|sounds|might be|could be|will be) {rest}`;

/** Words that introduce the reason for a command. */
export const REASONS = "because|cos|cuz|coz|since|so that|so i can|so we can|in order to";

/** Each pair is an abbreviation and its expansion. */
export const SHORTHAND = `wat what|wut what|wot what|wats whats|wuts whats|hey hi|heya hi|hiya hi|oi hi|dunno idk|
  til till|abt about|bc because|thru through|lvl level|pos position`;

/** Words which show that a command may not be meant, or not yet. */
export const HEDGES = `if|unless|until|when|whether|or|already|later|tomorrow|yesterday|earlier|last|pretend|imagine|
  almost|nearly|hardly|barely|hypothetically|theoretically|eventually|possibly|supposedly|apparently|usually|normally|
  rarely|accidentally|recently|previously|early|bad|terrible|awful|risky|dangerous|trap|joke|kidding|joking|said|says|
  told|thinking|wondering|why`;

export const NEGATIONS = `dont|do not|not|never|no|wont|cant|cannot|shouldnt|mustnt|didnt|doesnt|isnt|wouldnt|avoid|
  hold off|skip|ignore|spare|refuse|without|except|neither|nor|nobody|nothing|against|hands off|alone|intact|uncut|
  stop cut|stop cutting|stop it`;

/** As a whole clause, each of these cancels the command before it. */
export const RETRACTIONS = `no [no]... [way|dont]; nah; nope; [lets|better|i think] not [yet|chance];
  (dont|do not) [do it]; never [mind]; nevermind; nvm; forget it; cancel; jk; kidding; joking; i changed mind; bad idea;
  stop; neither; do nothing; leave it [be]`;

/** After a command, each of these makes the parser ask for confirmation. */
export const HESITATIONS = "wait; oops; whoops; oopsie; sorry; (hold|hang) on; my bad; the bad";

export const COMPASS = "n|s|e|w|ne|nw|se|sw|north|south|east|west|northeast|northwest|southeast|southwest";
