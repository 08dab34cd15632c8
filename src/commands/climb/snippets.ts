/** Pieces of template that several forms share, as `<name>`. */
export const SNIPPETS: Readonly<Record<string, string>> = {
  branch: "(branch|bough|limb|fork|path|way|route|side|direction|one|turn|trail)",
  along:
    "[up|on|onto|over|out|off|along|across|to|toward|towards|into|for|with|via|sideways|way|me|us|myself]...",
  over: "[back|up|down|over|on|off|across|along|next|all way]...",
  steps: "[single] (step|steps|level|levels|branch|branches|fork|forks|floor|times|time|x)",
  before:
    "((previous|last|parent) (fork|branch|node|junction|level)|(fork|branch) (below|beneath) [me]|parent)",
  into: "(in|into|inside|on|onto|to|in to|on to|at)",
  put: `(put|place|set|lay|stick|slot|fit|pop|wedge|jam|tuck|add|plop|stuff|press|push|shove|slide|ease|slip|drop|lower|rest|
    stand|leave|try|use|move)`,
  with: "[(with|using|w|by) {+item}]",
  fork: "({-fork}|{-branch}|{-tree}|{-it}) [(im|i am|were) [standing] (on|at)]",
  number: "[at|marked|labelled|numbered] [number|no|spot|position|node|point|site|place] {place}",
  landmark: `[the] other {@kind}; {@kind} (under|below|beneath|by|near|next to|with|holding|on|to) {^landmark} [on it];
      {^side} {@kind}`,
  site: "[{-site}|one] <number>; [number] {place} {-kind}; <landmark>",
  held: "[cut|loose] {stock} [{-count}] [(im|i am|were) (carrying|holding)|(i|we) (cut|have|took|got) [off]|in hand|from <bag>]",
  effect: `(lift|lifts|raise|raises|lower|lowers|drop|drops|sink|sinks|help|helps|free|frees|make|makes|let|lets|get|gets|
        bring|brings|move|moves|push|boost|level|suit|suits) {-aim} [<shift>|out of way] [[by] [one] level];
      (win|earn) {-sprig}; get {-sprig} from {-creature}`,
  outcome: "{-aim} [needs to|wants to|can|will] <shift> [[by] [one] level]; suits {-creature}",
  shift: `(rises|rise|sinks|sink|drops|drop|lifts|(goes|go|comes|come) (up|down|higher|lower)|up|down|higher|lower|cross|across|
    level with {-sight})`,
  at: "[over|up|down] (at|on|in|into|onto|to|in to|on to) <site>",
  half: "(side|half|branch|bough|limb|arm|part|subtree) [of <fork>]",
  bag: "(inventory|inv|bag|backpack|pack|pocket|pockets|belt|items|stuff|things|belongings|loot|gear|hands)",
  show: `[show [me|us]|open [up]|display|draw [me]|redraw|print|list|check|view|see|consult|read|look (at|in|through)|have look at|(pull|bring) up|
    get [out]|have|give (me|us)|gimme|tell me|remind me of|need|want|explain|unfold|whats|what (is|are)|wheres|is there|got]`,
  seconds: "{count} [whole] (seconds|second|secs|sec|s)",
  turn: "[last|previous] [move|moves|turn|turns|step|steps|action|command|thing|deed|deeds|bend|graft|cut]",
  game: "(game|adventure|climb|run|session|playing|round|puzzle|tree)",
  idly: "[at|on|to|with|up|down|off|in|for|around|open] [{-thing}|{-word}] [(with|at|on|to) {-thing}]",
};
