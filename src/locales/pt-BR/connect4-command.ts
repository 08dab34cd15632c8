import { say } from "../en/connect4-command.js";
import { translate } from "../translation.js";

export const connect4Command = translate(say, {
  command: "Lig 4, contra alguém ou contra o computador",
  commandChallenge: "Desafie alguém",
  commandOpen: "Lance um desafio para qualquer pessoa do canal",
  commandComputer: "Jogue contra o computador, no 7x6",
  commandDrop: "Solte uma peça",
  commandShow: "Mostre o tabuleiro de novo ou assista à partida de alguém, em privado",
  commandGames: "Veja as partidas que estão rolando neste canal",
  commandDraw: "Proponha empate ou aceite o que propuseram a você",
  commandResign: "Desista da partida ou retire seu desafio",
  commandHint: "Contra o computador, veja em privado aonde cada coluna leva",
  commandReview: "Veja onde uma partida 7x6 foi decidida",
  commandPuzzle: "Encontre a vitória forçada",
  optionOpponent: "Contra quem jogar",
  optionPlayer: "De quem é a partida que você quer ver",
  optionSize: "Colunas primeiro, como 8x7. O tabuleiro comum é 7x6",
  optionPace: "ao vivo dá 10 minutos por jogada; lento, 3 dias; blitz, 30 segundos",
  optionLevel: "A força do computador",
  optionFirst: "Quem começa",
  optionColumn: "Um número, a partir de 1 à esquerda, ou uma letra, a partir de A",
  optionMoves:
    "As colunas jogadas, como 4453 ou ddec, ou um link com elas. Em branco, vale sua última partida",
  optionKind: "vitória em 2, vitória em 3, vitória em 4 ou do dia",
  summary: "Quatro em linha, contra alguém ou contra um computador capaz de jogar sem errar.",
  rules:
    "Cada um solta uma peça na sua vez. Vence quem ligar quatro primeiro, na horizontal, na vertical ou na diagonal. Você tem até 10 minutos por jogada (3 dias no ritmo lento, 30 segundos no blitz).",
  exampleChallenge: "desafia alguém",
  exampleOpen: "joga com quem aceitar",
  exampleComputer: "ou fácil, médio, perfeito",
  exampleDrop: "ou toque no botão da coluna",
  exampleHint: "contra o computador",
  exampleReview: "mostra onde sua última partida foi decidida",
  examplePuzzle: "ou vitória em 2, 3 ou 4",
  aSize: "um tamanho como 8x7",
  aColumn: "o número de uma coluna",
  aMoveList: "as colunas jogadas, como 4453",
  noSuchSize:
    "Não tenho o tamanho {typed}: o tabuleiro vai de {fewestColumns} a {mostColumns} colunas e de {fewestRows} a {mostRows} linhas, nessa ordem.",
  computerSize: "{typed} não dá: o computador só joga no 7×6.",
  linkWithoutMoves:
    "Não achei uma partida nesse link. Ele precisa trazer as colunas jogadas, como em {example}.",
  noSuchPuzzle: "Não tenho o enigma {typed}: só vitória em 2, 3 ou 4.",
});
