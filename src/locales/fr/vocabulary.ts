import type { Vocabulary } from "../translation.js";

const UNDER_TWENTY = (
  "zéro un deux trois quatre cinq six sept huit neuf " +
  "dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf"
).split(" ");

/** With the names used in Belgium and Switzerland. */
const TENS = {
  vingt: 20,
  trente: 30,
  quarante: 40,
  cinquante: 50,
  soixante: 60,
  septante: 70,
  "quatre-vingt": 80,
  huitante: 80,
  octante: 80,
  nonante: 90,
};

type Named = readonly [string, number];

/** Soixante and quatre-vingt count on to nineteen. One and eleven may be joined by "et". */
function countingFrom([name, value]: Named): Named[] {
  const units = UNDER_TWENTY.slice(0, name === "soixante" || name === "quatre-vingt" ? 20 : 10);
  return units.flatMap((unit, count): Named[] => {
    if (count === 0) return [[name, value]];
    const joins = count % 10 === 1 ? ["-", " et "] : ["-"];
    return joins.map((join) => [name + join + unit, value + count]);
  });
}

const UNDER_HUNDRED = [
  ...UNDER_TWENTY.map((name, value): Named => [name, value]),
  ...Object.entries(TENS).flatMap(countingFrom),
];

const FEMININE = UNDER_HUNDRED.filter(([name]) => name.endsWith("un")).map(
  ([name, value]): Named => [`${name}e`, value],
);

// There is no `and`: French says "cent deux", so "entre cent et deux cents" is a range.
export const vocabulary: Vocabulary = {
  words: {
    easy: ["facile", "simple"],
    medium: ["moyen", "moyenne", "normal", "intermédiaire"],
    hard: ["difficile", "dur", "dure"],
    perfect: ["parfait", "parfaite", "imbattable"],
    daily: ["du jour", "énigme du jour", "quotidien", "quotidienne"],
    liar: ["menteur", "menteuse", "mode menteur", "mensonge"],
    reverse: ["inversé", "inversée", "mode inversé", "à l’envers"],
    live: ["normal", "normale", "direct", "en direct"],
    slow: ["lent", "lente"],
    blitz: ["blitz", "éclair"],
    knockout: ["coupe", "élimination", "élimination directe"],
    arena: ["arène"],
    // `up` and `down` also answer a guess, where a bare "haut" or "bas" could mean either.
    up: ["monter", "monte", "vers le haut", "en haut"],
    down: ["baisser", "baisse", "descendre", "descends", "vers le bas", "en bas"],
    higher: ["plus grand", "plus haut", "plus", "plus élevé", "au-dessus", "supérieur"],
    lower: ["plus petit", "plus bas", "moins", "en dessous", "au-dessous", "inférieur"],
    "too low": ["trop bas", "trop petit", "pas assez"],
    "too high": ["trop haut", "trop grand", "trop élevé", "trop"],
    correct: ["c’est ça", "correct", "oui", "ouais", "exact", "exactement", "trouvé", "gagné", "bravo"],
    start: ["lancer", "lance", "commencer", "commence", "démarrer", "jouer", "nouvelle partie", "rejouer"],
    show: ["afficher", "affiche", "voir", "montrer", "montre"],
    hint: ["indice", "un indice"],
    undo: ["annuler", "annule"],
    restart: ["recommencer", "recommence"],
    quit: ["abandonner", "abandonne", "abandon", "j’abandonne", "quitter", "arrêter", "arrête"],
    join: ["rejoindre", "rejoins", "participer"],
    leave: ["quitter", "quitte", "partir"],
    remove: ["retirer", "exclure"],
    cancel: ["annuler"],
    board: ["plateau"],
    from: ["de", "entre"],
    to: ["à", "jusqu’à"],
    and: ["et"],
    in: ["en", "dans", "avec"],
    tries: ["essais", "essai", "tentatives", "tentative", "coups", "coup"],
    minutes: ["minutes", "minute", "mn"],
    minus: ["moins"],
    column: ["colonne", "la colonne"],
    cell: ["case", "la case", "en case"],
    by: ["sur", "par"],
    win: ["victoire", "gain", "gagner"],
    moves: ["coups", "coup"],
    me: ["moi"],
    computer: ["ordinateur", "l’ordinateur", "ordi", "l’ordi"],
    first: ["en premier", "premier", "première", "d’abord"],
    emoji: ["emoji", "emojis"],
    words: ["texte", "mots"],
    here: ["ici"],
    off: ["désactivé", "désactiver", "aucun"],
    public: ["public", "publique", "publiques"],
    private: ["privé", "privée", "privées"],
    all: ["tous", "tout", "tous les jeux"],
    auto: ["auto", "automatique"],
    yes: ["oui"],
    no: ["non"],
    not: ["pas"],
    than: ["que", "de", "à"],
    my: ["mon", "le mien"],
    number: ["nombre", "numéro"],
    ok: [
      "d’accord",
      "c’est",
      "est-ce",
      "est-ce que",
      "peut-être",
      "je dis",
      "je dirais",
      "je pense",
      "je propose",
      "je tente",
      "disons",
      "alors",
      "allez",
      "euh",
      "bah",
      "ben",
      "s’il te plaît",
      "stp",
      "svp",
      "merci",
      "est",
      "le",
      "un peu",
      "encore",
      "beaucoup",
    ],
  },
  numbers: {
    ...Object.fromEntries([...UNDER_HUNDRED, ...FEMININE]),
    "quatre-vingts": 80,
    cent: 100,
    cents: 100,
    mille: 1e3,
    million: 1e6,
    millions: 1e6,
    milliard: 1e9,
  },
  places: {
    "Europe/Brussels": ["Bruxelles"],
    "Europe/Zurich": ["Genève"],
    "America/Toronto": ["Québec"],
    "Africa/Algiers": ["Alger"],
    "Europe/London": ["Londres"],
  },
};
