import type { Vocabulary } from "../translation.js";

type Named = readonly [name: string, value: number];

const counted = (names: string, first: number, step = 1): Named[] =>
  names.split(" ").map((name, index) => [name, first + index * step]);

const UNITS: readonly Named[] = [
  ...counted("uno dos tres cuatro cinco seis siete ocho nueve", 1),
  ["un", 1],
  ["una", 1],
];
const TENS = counted("veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa", 20, 10);
const HUNDREDS = counted(
  "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient",
  200,
  100,
);

/** "Treinta y uno" and "veintiuno", and each spelt in the other's way, as people often do. */
const withUnits = ([ten, tens]: Named): Named[] =>
  UNITS.flatMap(([unit, value]): Named[] => [
    [`${ten} y ${unit}`, tens + value],
    [`${ten.slice(0, -1)}i${unit}`, tens + value],
  ]);

const NUMBERS: readonly Named[] = [
  ["cero", 0],
  ...UNITS,
  ...counted("diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve", 10),
  ...TENS.flatMap((ten) => [ten, ...withUnits(ten)]),
  ["cien", 100],
  ["ciento", 100],
  ...HUNDREDS.flatMap(([stem, value]): Named[] => [
    [`${stem}os`, value],
    [`${stem}as`, value],
  ]),
  ["mil", 1e3],
  ["millón", 1e6],
  ["millones", 1e6],
  ["mil millones", 1e9],
];

// There is no `and`: "y" joins only tens to units, and "entre mil y dos mil" must not begin with 1,002.
export const vocabulary: Vocabulary = {
  words: {
    easy: ["fácil", "sencillo", "sencilla"],
    medium: ["medio", "media", "intermedio", "intermedia"],
    hard: ["difícil"],
    perfect: ["perfecto", "perfecta"],
    daily: ["diario", "diaria", "reto diario", "del día", "de hoy"],
    liar: ["mentiroso", "mentirosa", "modo mentiroso"],
    reverse: ["al revés", "revés", "modo al revés", "inverso", "inversa"],
    live: ["en vivo", "vivo", "en directo"],
    slow: ["lento", "lenta"],
    blitz: ["blitz", "relámpago"],
    knockout: ["eliminatoria", "eliminatorio", "eliminación", "eliminación directa"],
    arena: ["arena"],

    up: ["arriba", "arriba en", "arriba en la", "hacia arriba", "sube", "subir"],
    down: ["abajo", "abajo en", "abajo en la", "hacia abajo", "baja", "bajar"],
    higher: [
      "mayor",
      "más",
      "más alto",
      "más grande",
      "más arriba",
      "mucho más",
      "un poco más",
      "por encima",
    ],
    lower: [
      "menor",
      "menos",
      "más bajo",
      "más pequeño",
      "más chico",
      "más abajo",
      "mucho menos",
      "un poco menos",
      "por debajo",
    ],
    "too low": ["muy bajo", "demasiado bajo", "te quedaste corto", "te has quedado corto"],
    "too high": ["muy alto", "demasiado alto", "te pasaste", "te has pasado"],
    correct: [
      "correcto",
      "sí",
      "exacto",
      "eso es",
      "ese es",
      "es ese",
      "acertaste",
      "has acertado",
      "adivinaste",
    ],
    start: ["empezar", "empieza", "comenzar", "iniciar", "jugar", "jugar otra vez"],
    show: ["ver", "mostrar", "muestra"],
    hint: ["pista"],
    undo: ["deshacer", "deshaz"],
    restart: ["reiniciar", "reinicia", "empezar de nuevo"],
    quit: ["rendirse", "rendirme", "me rindo", "abandonar"],
    join: ["unirse", "unirme", "me uno", "entrar"],
    leave: ["salir", "salirme", "me salgo"],
    remove: ["quitar", "expulsar"],
    cancel: ["cancelar"],
    board: ["tablero"],

    from: ["de", "del", "desde", "desde el", "entre", "entre el"],
    to: ["a", "al", "hasta", "hasta el", "y el"],
    and: ["y"],
    in: ["en", "en la", "con"],
    tries: ["intentos", "intento", "oportunidades"],
    minutes: ["minutos", "minuto"],
    minus: ["menos"],
    column: ["columna", "la columna"],
    cell: ["casilla", "la casilla", "en la casilla"],
    by: ["por"],
    win: ["gana", "ganar", "victoria"],
    moves: ["jugadas", "jugada"],
    me: ["yo"],
    computer: ["máquina", "la máquina", "computadora", "computador", "ordenador"],
    first: ["primero", "primera"],

    emoji: ["emojis", "emoji"],
    words: ["palabras", "en palabras", "texto"],
    here: ["aquí", "acá"],
    off: ["desactivado", "desactivar", "apagado"],
    public: ["público", "pública"],
    private: ["privado", "privada"],
    all: ["todos", "todo"],
    auto: ["auto", "automático"],

    no: ["no"],
    yes: ["sí"],
    not: ["no es", "no está", "no muy", "no demasiado"],
    than: ["que", "de", "a"],
    my: ["mi", "el mío"],
    number: ["número"],
    ok: [
      "vale",
      "es",
      "el",
      "será",
      "creo que",
      "digo",
      "quizá",
      "quizás",
      "tal vez",
      "a ver",
      "pues",
      "bueno",
      "entonces",
      "por favor",
      "porfa",
      "gracias",
      "un poco",
      "todavía",
      "aún",
    ],
  },
  numbers: Object.fromEntries(NUMBERS),
  places: {
    "America/Mexico_City": ["Ciudad de México", "CDMX"],
    "America/Havana": ["La Habana"],
    "America/New_York": ["Nueva York"],
    "America/Santiago": ["Santiago de Chile"],
    "Atlantic/Canary": ["Canarias"],
    "Europe/London": ["Londres"],
  },
};
