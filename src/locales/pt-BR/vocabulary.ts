import type { Vocabulary } from "../translation.js";

type Named = readonly [name: string, value: number];

/** Names that count from `first` in steps of `step`. A slash parts the forms of one number. */
const counting = (first: number, step: number, names: string): Named[] =>
  names
    .split(" ")
    .flatMap((forms, index) => forms.split("/").map((name): Named => [name, first + index * step]));

const UNITS = counting(1, 1, "um/uma dois/duas três quatro cinco seis sete oito nove");
const TEENS = counting(
  10,
  1,
  "dez onze doze treze catorze/quatorze quinze dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove",
);
const TENS = counting(20, 10, "vinte trinta quarenta cinquenta/cincoenta sessenta setenta oitenta noventa");
const HUNDREDS = counting(
  200,
  100,
  "duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos",
);

const numbers: Vocabulary["numbers"] = Object.fromEntries([
  ["zero", 0],
  ...UNITS,
  ...TEENS,
  ...TENS,
  ...TENS.flatMap(([tens, base]) => UNITS.map(([unit, value]): Named => [`${tens} e ${unit}`, base + value])),
  ["cem", 100],
  ["cento", 100],
  ...HUNDREDS,
  ...HUNDREDS.map(([name, value]): Named => [name.replace(/os$/, "as"), value]),
  ["mil", 1e3],
  ["milhão", 1e6],
  ["milhões", 1e6],
  ["bilhão", 1e9],
]);

export const vocabulary: Vocabulary = {
  words: {
    easy: ["fácil"],
    medium: ["médio", "média", "intermediário"],
    hard: ["difícil"],
    perfect: ["perfeito", "perfeita"],
    daily: ["do dia", "diário", "diária", "jogo do dia", "de hoje", "hoje"],
    liar: ["mentiroso", "mentirosa", "modo mentiroso", "mentira"],
    reverse: ["invertido", "invertida", "modo invertido", "inverso", "reverso", "ao contrário"],
    live: ["ao vivo"],
    slow: ["lento", "lenta", "devagar"],
    blitz: ["blitz", "relâmpago"],
    knockout: ["mata-mata", "eliminatória", "eliminatórias"],
    arena: ["arena"],
    up: ["para cima", "pra cima", "cima", "acima", "subir", "sobe"],
    // Not a bare "baixo": as an answer, it could mean "lower" or "too low".
    down: ["para baixo", "pra baixo", "abaixo", "descer", "desce"],
    higher: [
      "maior",
      "mais",
      "mais alto",
      "bem maior",
      "muito maior",
      "meu número é maior",
      "baixo demais",
      "muito baixo",
      "pequeno demais",
      "muito pequeno",
    ],
    lower: [
      "menor",
      "menos",
      "mais baixo",
      "bem menor",
      "muito menor",
      "meu número é menor",
      "alto demais",
      "muito alto",
      "grande demais",
      "muito grande",
    ],
    correct: [
      "acertou",
      "você acertou",
      "certo",
      "correto",
      "sim",
      "isso",
      "isso mesmo",
      "isso aí",
      "exato",
      "na mosca",
    ],
    start: ["começar", "iniciar", "jogar", "novo", "nova", "novo jogo", "nova partida"],
    show: ["mostrar", "mostra", "ver"],
    hint: ["dica"],
    undo: ["desfazer", "desfaz", "voltar"],
    restart: ["recomeçar", "reiniciar", "começar de novo"],
    quit: ["desistir", "desisto", "eu desisto", "encerrar", "parar"],
    join: ["entrar", "participar"],
    leave: ["sair"],
    from: ["de", "do", "entre", "desde"],
    to: ["a", "ao", "até", "e"],
    in: ["em", "na", "com"],
    tries: ["tentativas", "tentativa", "palpites", "chutes", "chances"],
    minutes: ["minutos", "minuto"],
    minus: ["menos"],
    column: ["coluna"],
    win: ["vitória", "vencer", "ganhar"],
    me: ["eu"],
    computer: ["computador", "o computador", "máquina"],
    first: ["primeiro", "primeira", "começa", "começo"],
    emoji: ["emoji", "emojis"],
    words: ["palavras", "texto"],
    here: ["aqui"],
    off: ["desligado", "desligar", "desativado", "desativar"],
    public: ["público", "pública"],
    private: ["privado", "privada"],
    all: ["todos", "todas", "tudo"],
    auto: ["automático", "automática"],
    ok: [
      "ok",
      "é",
      "o",
      "tá",
      "será",
      "será que",
      "seria",
      "acho que",
      "eu acho",
      "talvez",
      "que tal",
      "chuto",
      "eu chuto",
      "vou de",
      "então",
      "agora",
      "por favor",
    ],
  },
  numbers,
  and: "e",
};
