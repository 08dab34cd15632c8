import type { Vocabulary } from "../translation.js";

/** Each entry, and each again with ae, oe and ue for its umlauts. */
function spellings(first: string, ...rest: string[]): [string, ...string[]] {
  const spelt = [first, ...rest].map((entry) => entry.normalize("NFD").replaceAll("\u0308", "e"));
  return [first, ...rest, ...spelt.filter((entry) => entry !== first && !rest.includes(entry))];
}

const UNITS = "ein zwei drei vier fünf sechs sieben acht neun".split(" ");
const TEENS = "zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn".split(" ");
const TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig".split(" ");

const BELOW_100 = [
  "null",
  ...UNITS,
  ...TEENS,
  ...TENS.flatMap((ten) => [ten, ...UNITS.map((unit) => `${unit}und${ten}`)]),
];

export const vocabulary: Vocabulary = {
  words: {
    easy: ["leicht", "einfach"],
    medium: ["mittel", "mittelschwer"],
    hard: ["schwer", "schwierig"],
    perfect: ["perfekt"],
    daily: spellings("Tagesrätsel", "täglich", "heute"),
    liar: spellings("Lügenspiel", "Lügner", "Lügnerin", "Lüge", "lügen"),
    reverse: spellings("Rollentausch", "umgekehrt", "anders rum", "anders herum", "rückwärts"),
    live: ["live"],
    slow: ["langsam"],
    blitz: ["Blitz"],
    knockout: ["Knockout", "KO", "KO-Turnier", "KO-System"],
    arena: ["Arena"],

    // Not "hoch" or "tief": `up` and `down` also answer a guess, where those could mean "too high" and "too low".
    up: spellings("rauf", "nach oben", "aufwärts", "hinauf"),
    down: spellings("runter", "nach unten", "abwärts", "hinunter"),
    higher: spellings("höher", "größer", "mehr", "drüber", "über"),
    lower: ["niedriger", "kleiner", "tiefer", "weniger", "drunter", "unter"],
    "too low": ["zu niedrig", "zu tief", "zu klein", "zu wenig"],
    "too high": ["zu hoch", "zu groß", "zu viel"],
    correct: ["richtig", "ja", "jep", "genau", "stimmt", "das stimmt", "korrekt", "Treffer", "erraten"],
    start: ["starten", "los", "neu", "neues Spiel", "spielen", "noch mal spielen"],
    show: ["zeigen", "zeig", "zeige", "anzeigen"],
    hint: ["Hinweis"],
    undo: spellings("rückgängig", "zurück", "zurücknehmen"),
    restart: ["neu starten", "Neustart", "von vorn", "von vorne"],
    quit: spellings("aufgeben", "ich gebe auf", "beenden", "aufhören"),
    join: ["mitmachen", "beitreten", "teilnehmen", "einsteigen"],
    leave: ["aussteigen", "verlassen", "austreten"],
    remove: ["entfernen"],
    cancel: ["absagen", "abbrechen"],
    board: ["Brett", "Spielfeld"],

    from: ["von", "zwischen"],
    to: ["bis"],
    and: ["und"],
    in: ["in", "mit"],
    tries: ["Versuchen", "Versuche", "Versuch"],
    minutes: ["Minuten", "Minute"],
    minus: ["minus"],
    column: ["Spalte"],
    cell: ["Feld", "in Feld", "bei Feld"],
    by: ["mal"],
    win: ["Sieg", "Gewinn"],
    moves: ["Züge", "Zügen", "Zuege", "Zuegen"],
    me: ["ich"],
    computer: ["Computer", "Rechner", "Bot"],
    first: spellings("zuerst", "beginnt", "beginne", "fängt an", "fange an"),

    emoji: ["Emoji", "Emojis"],
    words: spellings("Text", "Worte", "Worten", "Wörter"),
    here: ["hier"],
    off: ["aus"],
    public: spellings("öffentlich"),
    private: ["privat"],
    all: ["alle", "alles"],
    auto: ["auto", "automatisch"],

    no: ["nein", "nö", "nee"],
    yes: ["ja"],
    not: ["nicht"],
    than: ["als"],
    my: ["meine"],
    number: ["Zahl"],
    ok: spellings(
      "okay",
      "ist",
      "es",
      "sie",
      "die",
      "vielleicht",
      "bitte",
      "danke",
      "also",
      "na",
      "dann",
      "jetzt",
      "noch",
      "etwas",
      "viel",
      "leider",
      "äh",
      "ähm",
      "ich sage",
      "ich rate",
      "ich nehme",
      "ich glaube",
      "ich denke",
      "ich tippe",
      "ich tippe auf",
      "wie wäre es mit",
      "wie wärs mit",
      "das",
      "ein bisschen",
    ),
  },
  numbers: {
    ...Object.fromEntries(
      BELOW_100.flatMap((name, value) => spellings(name).map((spelling) => [spelling, value])),
    ),
    eins: 1,
    eine: 1,
    einem: 1,
    zwo: 2,
    hundert: 100,
    tausend: 1000,
    million: 1_000_000,
    millionen: 1_000_000,
  },
  and: "und",
  places: {
    "Europe/Berlin": ["München", "MEZ", "MESZ"],
    "Europe/Vienna": ["Wien"],
    "Europe/Zurich": ["Genf", "Bern"],
  },
};
